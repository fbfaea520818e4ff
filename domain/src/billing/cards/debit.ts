import { addDays, type Day } from '../../shared/calendar/days';
import type { PlanId } from '../../catalogue/plans';
import type { PriceList } from '../../catalogue/prices';
import type { Centavos } from '../../shared/money';
import { accept, reject, type Reading } from '../../shared/reading';
import type { Member } from '../../people/members/records';
import type { Subscription } from './records';
import { pricesFor } from '../prices/member-prices';
import { ORDER_DAYS, quote } from '../orders/quote';
import { runningTerm, standingOn } from '../../membership/standing';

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

/** False once a subscription could only take money that buys nothing, or was never accepted. */
export function isDebitNeeded(
  { status, termId, createdOn }: Subscription,
  member: Member,
  today: Day,
): boolean {
  const term = runningTerm(member.membership, today);
  if (term?.ending || (termId !== null && termId !== term?.id)) return false;
  return status !== 'pending' || today <= addDays(createdOn, ORDER_DAYS);
}

/** One month at a time never clears arrears, so a debit would go on charging for no cover. */
export function isBeyondDebit({ membership }: Member, today: Day): boolean {
  const standing = standingOn(membership, today);
  return standing.state === 'suspended' && !standing.resumesOn;
}

/** The subscription with the amount of the next premium. One that is being retried keeps its own. */
export function repriced(
  subscription: Subscription,
  member: Member,
  prices: PriceList,
  today: Day,
): Subscription {
  const term = runningTerm(member.membership, today);
  if (!term || subscription.status !== 'authorized' || subscription.isRetrying) return subscription;
  const amount = pricesFor(term, prices, term.chargeDate)[subscription.planId];
  return amount === subscription.amount
    ? subscription
    : { ...subscription, amount, formerAmount: subscription.amount };
}
