import { coverAfterPayment } from '@cobijo/domain/billing/orders/cover-after-payment';
import type { Quote } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { WAITING_PERIODS } from '@cobijo/domain/catalogue/policy';
import { standingOn, startDates } from '@cobijo/domain/membership/standing';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from '@/shared/billing/use-ledger';
import { useRenewalPromise } from '@/shared/billing/use-renewal-promise';
import { EndingNotice } from '@/shared/cover/ending-notice';
import { NEW_TAB } from '@/ui/button';
import { DescriptionList } from '@/ui/description-list';
import { Muted } from '@/ui/layout';
import type { Choice } from '../use-plan-choice';
import { Part } from './part';

const MAIN_WAITS = WAITING_PERIODS.filter(({ isMain }) => isMain).map(({ benefit, days }) => ({
  term: benefit,
  value: `${days} días`,
}));

function NewEntry({ startsOn }: { startsOn: Day }) {
  const starts = startDates(startsOn);
  return (
    <>
      <Part title="Desde cuándo">
        <Muted small>
          Si paga hoy. Las fechas se cuentan desde el día en que se acredita el pago.
        </Muted>
        <DescriptionList
          layout="tight"
          items={[
            { term: 'Consultas a demanda', value: formatDay(starts.consultation) },
            { term: 'Cobertura indemnizatoria', value: formatDay(starts.indemnity) },
            { term: 'Cobertura prestacional', value: formatDay(starts.benefits) },
          ]}
        />
        <Muted small>
          La indemnizatoria le paga dinero, pasada la carencia. La prestacional incluye la farmacia.
        </Muted>
      </Part>
      <Part title="Carencias principales">
        <Muted small>
          Es la espera, desde el ingreso, hasta que cada caso queda cubierto. Están todas en los{' '}
          <a href={paths.terms} {...NEW_TAB}>
            términos y condiciones
          </a>
          .
        </Muted>
        <DescriptionList layout="tight" items={MAIN_WAITS} />
      </Part>
    </>
  );
}

/** What paying `due` today does to the cover. */
export function CoverStart({ choice, due }: { choice: Choice; due: Quote }) {
  const member = useMember();
  const today = useToday();
  const ledger = useLedgerToReplay(member);
  const promise = useRenewalPromise();
  const standing = standingOn(member.membership, today);
  const { termId, periods } = due;
  const cover = coverAfterPayment(member, { termId, periods, paidOn: today }, ledger);
  if (termId === null || !('term' in standing)) return <NewEntry startsOn={cover.term.startsOn} />;
  const { term } = standing;

  function whatHappens() {
    if (!cover.addsCover || !cover.coveredFrom) return 'Este pago no le agrega días de cobertura.';
    if (standing.state === 'active') {
      return (
        <>
          Su cobertura sigue sin interrupción. Este pago ({planLabel(choice)}) rige desde el{' '}
          <strong>{formatDay(addDays(term.chargeDate, 1))}</strong>.
          {choice.planId !== term.renewsAs.planId &&
            ' Si el nuevo plan tiene sumas mayores, las carencias vuelven a correr para ese aumento.'}
        </>
      );
    }
    if (standing.state === 'grace') {
      return (
        <>
          Si paga hasta el <strong>{formatDay(promise?.lastDayAtThisAmount ?? today)}</strong>, su
          cobertura sigue sin interrupción.
        </>
      );
    }
    const isResuming = standing.state === 'suspended' && standing.resumesOn;
    return (
      <>
        {isResuming ? 'Vuelve' : 'Si paga hoy, vuelve'} a tener cobertura el{' '}
        <strong>{formatDay(cover.coveredFrom)}</strong>. Los días de suspensión quedan sin cubrir, y
        las carencias no vuelven a empezar.
      </>
    );
  }

  return (
    <section aria-label="Desde cuándo">
      <p>
        {whatHappens()}
        {cover.paidThrough && ` Su vencimiento será el ${formatDay(cover.paidThrough)}.`}
      </p>
      <EndingNotice term={cover.term} />
    </section>
  );
}
