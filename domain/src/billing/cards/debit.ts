import type { PlanId } from '../../catalogue/plans';
import type { PriceList } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import { addDays, addMonths, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { accept, reject, type Reading } from '../../shared/reading';
import { quote } from '../orders/quote';
import { comingDebitDay, DEBIT_PATIENCE_DAYS, premiumsMissedBefore } from './missed-premiums';

export const hasActiveDebit = ({ debit }: Member) => debit?.status === 'authorized';

/**
 * The debit is taking, or is about to take, a premium that a payment by hand would include. A
 * member who owes only premiums that it missed can pay them while it stays on.
 */
export function isLeftToDebit(
  { debit, membership }: Pick<Member, 'debit' | 'membership'>,
  today: Day,
): boolean {
  if (debit?.status !== 'authorized') return false;
  const term = runningTerm(membership, today);
  if (!term || debit.isRetrying) return true;
  const debitOn = comingDebitDay(debit, today);
  const missed = premiumsMissedBefore(term, debitOn).length;
  if (missed === 0 && term.chargeDate >= today) return true;
  const isDebitedPremiumDue = addMonths(term.anchor, term.monthsPaid + missed) <= today;
  const isStillAwaited = !!debitOn && today <= addDays(debitOn, DEBIT_PATIENCE_DAYS);
  return isDebitedPremiumDue && isStillAwaited;
}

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
  if (hasActiveDebit(member) && member.debit?.isStopping)
    return reject('Podrá activar otro débito cuando Mercado Pago confirme la baja del anterior.');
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
