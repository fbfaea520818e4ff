import type { PlanId } from '../../catalogue/plans';
import type { PriceList } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { accept, reject, type Reading } from '../../shared/reading';
import { quote } from '../orders/quote';

export const hasActiveDebit = ({ debit }: Member) => debit?.status === 'authorized';

/** The debit is about to take the next premium, so paying it by hand would pay it twice. */
export const isLeftToDebit = (member: Member, today: Day) =>
  hasActiveDebit(member) &&
  !member.debit?.isRetrying &&
  (runningTerm(member.membership, today)?.chargeDate ?? today) >= today;

export interface DebitOffer {
  amount: Centavos;
  termId: number | null;
  /** The charge date, so that a paid month is not charged again. Null to charge at once. */
  startsOn: Day | null;
}

/** The monthly debit that a member could start today, or the reason why none. */
export function debitOffer(
  member: Member,
  planId: PlanId,
  prices: PriceList,
  today: Day,
): Reading<DebitOffer, string> {
  const term = runningTerm(member.membership, today);
  if (hasActiveDebit(member)) return reject('Ya tiene un débito automático activo.');
  if (member.membership.inReview)
    return reject('Tiene un pago en revisión. Espere el resultado antes de activar el débito.');
  if (term?.ending) return reject('Su póliza ya tiene fecha de baja.');
  // A debit keeps its day of the month, so one started late would be late every month.
  if (term && term.chargeDate < today)
    return reject('Primero pague lo adeudado. Después podrá activar el débito automático.');
  const due = quote(member.membership, { planId, billing: 'monthly' }, prices, today);
  if (!due) return reject('No tiene cuotas por pagar.');
  return accept({
    amount: due.total,
    termId: due.termId,
    startsOn: term && term.chargeDate > today ? term.chargeDate : null,
  });
}
