import { isRunning } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { CoverAfterPayment } from './cover-after-payment';

/** For staff: how a payment made on `paidOn` would leave the member, as seen from today. */
export function describeCoverAfter(cover: CoverAfterPayment, paidOn: Day, today: Day): string {
  const { term, coveredFrom, paidThrough } = cover;
  const stateToday = stepOn(term.states, today).value;
  if (!coveredFrom)
    return 'No le da cobertura: solo reduce la deuda, porque quedan cuotas vencidas.';
  const reach = paidThrough ?? term.chargeDate;
  const isStillSuspended = stateToday === 'suspended' && coveredFrom <= today;
  return [
    coveredFrom > paidOn && `Tiene cobertura desde el ${formatDay(coveredFrom)}.`,
    term.ending && term.ending.endsOn <= term.chargeDate
      ? `La cobertura llega hasta el ${formatDay(reach)}, por la baja.`
      : `El vencimiento queda en el ${formatDay(term.chargeDate)}.`,
    !term.ending && stateToday === 'grace' && 'Todavía debe la cuota que venció ese día.',
    (isStillSuspended || !isRunning(stateToday)) && 'Aun así, hoy no tiene cobertura.',
  ]
    .filter(Boolean)
    .join(' ');
}
