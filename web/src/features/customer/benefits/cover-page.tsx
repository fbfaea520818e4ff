import { PLANS } from '@cobijo/domain/catalogue/plans';
import { totalOf, type Counted } from '@cobijo/domain/cover/claims/limits';
import { insuredPeople } from '@cobijo/domain/cover/benefits/insured-people';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { standingOn, type Standing } from '@cobijo/domain/membership/standing';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { PERSON_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { ShieldOff } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { IN_PLACE, paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useOwnClaims } from '@/shared/cover/claims/use-own-claims';
import { BackToAccount } from '@/shared/session/back-to-account';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Select } from '@/ui/form/controls';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { BenefitGroups } from './benefit-groups';
import { BenefitTimeline } from './benefit-timeline';
import styles from './cover.module.css';
import { PolicyDownloads } from './policy-downloads';
import { StayEstimator } from './stay-estimator';

type Running = Extract<Standing, { state: 'active' | 'grace' | 'suspended' }>;

const isRunning = (standing: Standing): standing is Running =>
  'coveredThrough' in standing || standing.state === 'suspended';

const pay = (
  <ButtonLink to={paths.payment} size="sm">
    Pagar ahora
  </ButtonLink>
);

function PaymentNotice({ standing }: { standing: Running }) {
  const canPay = !standing.inReview && !standing.term.ending;
  if (standing.state === 'suspended') {
    const { resumesOn } = standing;
    if (!resumesOn && isLeaving(standing.term))
      return (
        <Notice tone="danger" title="Hoy no tiene cobertura">
          Su póliza tiene fecha de baja.
        </Notice>
      );
    return (
      <Notice tone="danger" title="Hoy no tiene cobertura" action={canPay && !resumesOn && pay}>
        {resumesOn
          ? `Se reanuda el ${formatDay(resumesOn)}.`
          : 'Se reanuda el día después de pagar todo lo adeudado.'}{' '}
        Las carencias no vuelven a empezar.
      </Notice>
    );
  }
  if (standing.state === 'active' || !canPay) return null;
  return (
    <Notice tone="warning" title="Tiene una cuota vencida" action={pay}>
      Sin ese pago, la cobertura llega hasta el {formatDay(standing.coveredThrough)}.
    </Notice>
  );
}

function Cover({ standing, claims }: { standing: Running; claims: readonly Counted[] }) {
  const { term, plan } = standing;
  const today = useToday();
  const people = insuredPeople(useMember(), term, today);
  const [parameters, setParameters] = useSearchParams();
  const person = people.find(({ id }) => id === parameters.get(PERSON_PARAMETER)) ?? people[0];
  const shown = { term, person, claims };
  return (
    <div className={styles.columns}>
      <Stack gap={5}>
        <PaymentNotice standing={standing} />
        {people.length > 1 && (
          <Select
            label="Persona asegurada"
            value={person.id}
            options={people.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={({ target }) =>
              setParameters(
                { [PERSON_PARAMETER]: target.value },
                { replace: true, state: IN_PLACE },
              )
            }
          />
        )}
        <Card title={`${person.name}, ${PLANS[plan.planId].title}`}>
          <BenefitGroups {...shown} />
          <Muted small>
            {person.enteredOn &&
              `Las esperas (carencias) se cuentan desde su ingreso, el ${formatDay(person.enteredOn)}. `}
            {person.endsOn
              ? `Su cobertura ${person.endsOn > today ? 'llega, como máximo,' : 'llegó'} hasta el ${formatDay(addDays(person.endsOn, -1))}.`
              : 'Las fechas suponen que las cuotas siguen al día.'}
          </Muted>
          {/* Open once a claim has used part of a limit, since what is left is told here. */}
          <details className={styles.limits} open={claims.some((each) => totalOf(each) > 0)}>
            <summary>Cuánto paga cada cobertura</summary>
            <Stack>
              <BenefitTimeline {...shown} isCovered={standing.state !== 'suspended'} />
              <Muted small>
                Los importes son topes. Lo que corresponde en cada caso surge de la póliza.
                {!term.declarationId &&
                  ' No descuentan lo que haya cobrado antes de usar este sitio.'}
              </Muted>
            </Stack>
          </details>
        </Card>
      </Stack>
      <Stack gap={5}>
        <PolicyDownloads />
        <StayEstimator {...shown} />
      </Stack>
    </div>
  );
}

export function CoverPage() {
  const today = useToday();
  const { membership, terms } = useMember();
  const standing = standingOn(membership, today);
  const claims = useOwnClaims();
  return (
    <Page title="Qué me cubre hoy" width="wide">
      <PageHeading back={<BackToAccount />} title="Qué me cubre hoy" />
      {isRunning(standing) ? (
        <LiveView live={claims}>
          {({ rows }) => <Cover standing={standing} claims={rows} />}
        </LiveView>
      ) : (
        <Card>
          <EmptyState
            title="Hoy no tiene cobertura"
            icon={ShieldOff}
            action={
              <Cluster justify="center">
                {!standing.inReview && (
                  <ButtonLink to={paths.payment}>Contratar un plan</ButtonLink>
                )}
                {terms.length > 0 && (
                  <ButtonLink to={paths.claims} variant="secondary">
                    Denunciar un hecho anterior
                  </ButtonLink>
                )}
              </Cluster>
            }
          >
            {standing.inReview
              ? 'Cuando aprobemos su pago, va a ver aquí desde qué día rige cada cobertura.'
              : 'Las carencias se cuentan desde el día en que ingresa a un plan.'}
          </EmptyState>
        </Card>
      )}
      {!isRunning(standing) && <PolicyDownloads />}
    </Page>
  );
}
