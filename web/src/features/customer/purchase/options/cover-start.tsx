import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { WAITING_PERIODS } from '@cobijo/domain/catalogue/policy';
import { standingOn, startDates } from '@cobijo/domain/membership/standing';
import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { NEW_TAB } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { Muted } from '@/ui/layout';
import type { Choice } from '../use-plan-choice';

const MAIN_WAITS = WAITING_PERIODS.filter(({ isMain }) => isMain).map(({ benefit, days }) => ({
  term: benefit,
  value: `${days} días`,
}));

const Start = ({ children }: { children: ReactNode }) => (
  <Card title="Desde cuándo">{children}</Card>
);

function NewEntry() {
  const starts = startDates(useToday());
  return (
    <>
      <Start>
        <Muted small>
          Si paga hoy. Las fechas se cuentan desde el día en que se acredita el pago.
        </Muted>
        <DescriptionList
          items={[
            { term: 'Consultas a demanda', value: formatDay(starts.consultation) },
            { term: 'Cobertura indemnizatoria', value: formatDay(starts.indemnity) },
            { term: 'Cobertura prestacional', value: formatDay(starts.benefits) },
          ]}
        />
      </Start>
      <Card title="Carencias principales">
        <Muted small>
          Es la espera, desde el ingreso, hasta que cada caso queda cubierto. Están todas en los{' '}
          <a href={paths.terms} {...NEW_TAB}>
            términos y condiciones
          </a>
          .
        </Muted>
        <DescriptionList items={MAIN_WAITS} />
      </Card>
    </>
  );
}

/** What paying today does to the cover. */
export function CoverStart({ choice }: { choice: Choice }) {
  const today = useToday();
  const standing = standingOn(useMember().membership, today);
  const untilEnding = 'term' in standing && standing.term.ending ? ' hasta la baja' : '';
  switch (standing.state) {
    case 'active':
      return (
        <Start>
          <p>
            Su cobertura sigue sin interrupción{untilEnding}. Este pago ({planLabel(choice)}) rige
            desde el <strong>{formatDay(addDays(standing.term.chargeDate, 1))}</strong>.
            {choice.planId !== standing.term.renewsAs.planId &&
              ' Si el nuevo plan tiene sumas mayores, las carencias vuelven a correr para ese aumento.'}
          </p>
          <EndingNotice term={standing.term} />
        </Start>
      );
    case 'grace':
      return (
        <Start>
          <p>
            Si paga hasta el <strong>{formatDay(standing.coveredThrough)}</strong>, su cobertura
            sigue sin interrupción{untilEnding}.
          </p>
          <EndingNotice term={standing.term} />
        </Start>
      );
    case 'suspended':
      return (
        <Start>
          <p>
            {standing.resumesOn ? 'Vuelve' : 'Si paga hoy, vuelve'} a tener cobertura el{' '}
            <strong>{formatDay(standing.resumesOn ?? addDays(today, 1))}</strong>. Los días de
            suspensión quedan sin cubrir, y las carencias no vuelven a empezar.
          </p>
          <EndingNotice term={standing.term} />
        </Start>
      );
    default:
      return <NewEntry />;
  }
}
