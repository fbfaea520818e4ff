import { reportableDays } from '@cobijo/domain/billing/orders/payment-day';
import { needsDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { hasAnonymousReport } from '@cobijo/domain/billing/transfers/pending';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { uncoveredFrom } from '@cobijo/domain/membership/ending-wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { settings } from '@cobijo/domain/shared/settings';
import { ArrowRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { dataOf } from '@/lib/live/live';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ReviewFacts } from '@/shared/billing/review-facts';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Illustration } from '@/ui/illustration';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Loading } from '@/ui/states';
import styles from './account.module.css';
import { RefundOwed } from './leaving';
import type { StandingInTerm } from './standings';

interface HeadlineProps {
  illustration: ComponentProps<typeof Illustration>['name'];
  children: ReactNode;
}

const Headline = ({ illustration, children }: HeadlineProps) => (
  <div className={styles.headline}>
    <Illustration name={illustration} />
    <Stack gap={3}>{children}</Stack>
  </div>
);

/** The way back into a purchase that was left halfway. */
function ResumePurchase() {
  const member = useMember();
  const isUndeclared = needsDeclaration(member, useToday());
  const open = useOpenOrder();
  if (open.status === 'loading') return <Loading />;
  const order = dataOf(open);
  const ordered = order?.periods[0];
  const isForChoice = !!ordered && !!member.choice && isSameChoice(ordered, member.choice);
  const wentToCheckout = !!order?.checkout || member.debit?.status === 'pending';
  const hasOrder = !isUndeclared && isForChoice && !wentToCheckout;
  const remaining = isUndeclared ? 'subir su declaración jurada y pagar' : 'pagar';

  function whatIsLeft() {
    if (hasAnonymousReport(member)) {
      return isUndeclared
        ? 'Para tener cobertura le falta subir su declaración jurada, y pagar si todavía no lo hizo.'
        : 'Si todavía no pagó, puede continuar con la compra.';
    }
    return hasOrder
      ? 'Le falta hacer la transferencia y avisarnos.'
      : `Para tener cobertura le falta ${remaining}.`;
  }

  return (
    <>
      <Muted>
        {member.choice && `Eligió ${planLabel(member.choice)}. `}
        {whatIsLeft()}
      </Muted>
      <Cluster>
        <ButtonLink to={hasOrder ? paths.transfer : paths.payment} iconAfter={ArrowRight}>
          Continuar con la compra
        </ButtonLink>
        <ButtonLink to={paths.allPlans} variant="secondary">
          Ver los planes
        </ButtonLink>
      </Cluster>
    </>
  );
}

const AWAITING_APPROVAL = 'Cuenta Inactiva - Pendiente de aprobación de pago.';

const awaitingAdmin = <Muted>Cuando resolvamos su pago, lo va a ver en esta página.</Muted>;

export function NoPlan({ hasHeldPayment }: { hasHeldPayment: boolean }) {
  const member = useMember();
  const { choice, declaration } = member;
  const isReported = hasAnonymousReport(member);

  function nextStep() {
    if (hasHeldPayment) return awaitingAdmin;
    if (choice || declaration || isReported) return <ResumePurchase />;
    return (
      <>
        <Muted>Elija el suyo y consulte a un médico por videollamada desde el día del pago.</Muted>
        <Cluster>
          <ButtonLink to={paths.allPlans} iconAfter={ArrowRight}>
            Ver los planes
          </ButtonLink>
        </Cluster>
      </>
    );
  }

  return (
    <Card>
      <Headline illustration={isReported ? 'review' : 'shelter'}>
        <h2>{isReported ? AWAITING_APPROVAL : 'Aún no ha adquirido ningún plan'}</h2>
        {nextStep()}
      </Headline>
    </Card>
  );
}

export function PendingPlan() {
  return (
    <Card>
      <Headline illustration="review">
        <Cluster>
          <Badge tone="info">Pago en revisión</Badge>
        </Cluster>
        <h2>{AWAITING_APPROVAL}</h2>
        <Muted>
          No tiene que hacer nada más. Cuando esté aprobado, esta página se actualiza sola y le
          avisamos por correo.
        </Muted>
      </Headline>
      <ReviewFacts />
    </Card>
  );
}

interface EndedPlanProps {
  standing: StandingInTerm;
  hasHeldPayment: boolean;
}

export function EndedPlan({ standing: { state, since, term }, hasHeldPayment }: EndedPlanProps) {
  const member = useMember();
  const today = useToday();
  const isUndeclared = needsDeclaration(member, today);
  const hasLapsed = state === 'lapsed' && !isLeaving(term);
  const hasJustLapsed = hasLapsed && since >= reportableDays(today).min;

  function nextStep() {
    if (hasHeldPayment) return awaitingAdmin;
    if (term.ending?.reason === 'death') return <Muted>Para cualquier trámite, escríbanos.</Muted>;
    if (!isUndeclared) return <ResumePurchase />;
    return (
      <>
        <Muted>
          Puede volver a contratar. Es un ingreso nuevo, con otra declaración jurada y nuevas
          carencias.
        </Muted>
        <Cluster>
          <ButtonLink to={paths.allPlans} iconAfter={ArrowRight}>
            Volver a contratar
          </ButtonLink>
        </Cluster>
      </>
    );
  }

  return (
    <Card>
      <Headline illustration="shelter">
        <h2>{hasLapsed ? 'Su póliza caducó' : 'Su cobertura finalizó'}</h2>
        <p>
          {hasLapsed ? 'Caducó por falta de pago el ' : 'Está sin cobertura desde el '}
          <strong>{formatDay(isLeaving(term) ? uncoveredFrom(term) : since)}</strong>
          {term.ending?.reason === 'unpaid' && ', porque su pago fue anulado o devuelto'}.
        </p>
        {isLeaving(term) && <RefundOwed term={term} />}
        {nextStep()}
        {hasJustLapsed && !hasHeldPayment && (
          <Muted small>
            Si transfirió antes de que caducara, todavía puede avisarnos: entregue la declaración
            jurada e informe la transferencia con la fecha y el monto de ese día, o escríbanos a{' '}
            <a href={`mailto:${settings.emails.support}`}>{settings.emails.support}</a>.
          </Muted>
        )}
      </Headline>
    </Card>
  );
}
