// When we cancel an automatic debit. A subscription keeps the first reason that it was given.
import { runningTerm, standingOn } from '../../membership/standing';
import type { Membership } from '../../membership/types';
import { addDays, type Day } from '../../shared/calendar/days';
import type { LedgerEntry } from '../ledger/records';
import { ORDER_DAYS } from '../orders/quote';
import { finalDeclineOf, type Instalment } from './instalments';
import { owesPremiumOf, retriedDebitDay } from './missed-premiums';
import type { Subscription } from './records';

type StopReason = Subscription['stopReason'];
type NewEntry = Pick<LedgerEntry, 'kind' | 'method' | 'paidOn'>;

/** False once a subscription could only take money that buys nothing, or was never accepted. */
function isDebitNeeded(
  { status, termId, createdOn }: Subscription,
  membership: Membership,
  today: Day,
): boolean {
  const term = runningTerm(membership, today);
  // An undone approval that is back in review may be given again, and a cancelled debit cannot be.
  const mayReopen = membership.inReview && membership.term?.isVoid && membership.term.id === termId;
  if (term?.ending || (termId !== null && termId !== term?.id && !mayReopen)) return false;
  return status !== 'pending' || today <= addDays(createdOn, ORDER_DAYS);
}

/** Why a subscription just fetched must stop, if it must. An erased member has no `membership`. */
export function stopReasonAtSync(
  subscription: Subscription,
  instalments: Instalment[],
  membership: Membership | null,
  today: Day,
): StopReason {
  const { status, termId, stopReason } = subscription;
  if (stopReason || status === 'cancelled') return stopReason;
  if (!membership || !isDebitNeeded(subscription, membership, today)) return 'unneeded';
  // A buyer whose first instalment failed must be free to pay now, not left to next month's.
  // A paused one has no term whose lapse would end it, and would be asked about for ever.
  if (status !== 'pending' && termId === null && finalDeclineOf(instalments)) return 'unpaid';
  return null;
}

/** A debit that comes back from a pause must not take a premium that is being paid some other way. */
export function stopReasonOnResuming(
  before: Subscription,
  { status, nextDebitOn, lastInstalment }: Subscription,
  membership: Membership | null,
): StopReason {
  if (before.status !== 'paused' || status !== 'authorized' || !membership?.term) return null;
  // Its own charge may be what is in review, or what paid the premium of the day that it still names.
  if (membership.inReview && lastInstalment?.outcome !== 'processing') return 'paid-while-paused';
  if (!nextDebitOn || (lastInstalment && lastInstalment.debitOn >= nextDebitOn)) return null;
  return owesPremiumOf(membership.term, nextDebitOn) ? null : 'paid-while-paused';
}

function stopReasonAfterPayment(
  subscription: Subscription,
  membership: Membership,
  { method, paidOn }: NewEntry,
): StopReason {
  if (method !== 'debit') {
    // The link of a debit that is not yet accepted would charge the month that has just been paid.
    if (subscription.status === 'pending') return 'unneeded';
    // So would a paused one, which its payer can resume at any moment.
    if (subscription.status === 'paused') return 'paid-while-paused';
    // So would a retry, and only cancelling the debit calls a retry off.
    const { term } = membership;
    const retriedOn = subscription.isRetrying && retriedDebitDay(subscription);
    return term && retriedOn && !owesPremiumOf(term, retriedOn) ? 'paid-otherwise' : null;
  }
  // One month at a time never clears arrears, so the debit would go on charging for no cover.
  const standing = standingOn(membership, paidOn);
  return standing.state === 'suspended' && !standing.resumesOn ? 'unpaid' : null;
}

/** A term whose payments were only undone is left for the next sync, since it may be a correction. */
const hasItsTermEnded = ({ termId }: Subscription, { term }: Membership) =>
  term?.id === termId && !!term.ending && !term.isVoid;

/**
 * The subscription after a new ledger entry or an ending, which `membership` already counts. It is
 * tied to the term that it pays, and has a reason to stop if the entry or the ending gave it one.
 */
export function subscriptionAfterLedgerChange(
  subscription: Subscription,
  membership: Membership,
  entry: NewEntry | undefined,
  today: Day,
): Subscription {
  // Instalments that are heard of late come one by one, so each is judged on its own day.
  const term = runningTerm(membership, entry?.paidOn ?? today);
  const paymentReason =
    entry?.kind === 'payment' ? stopReasonAfterPayment(subscription, membership, entry) : null;
  const newReason = hasItsTermEnded(subscription, membership) ? 'unneeded' : paymentReason;
  return {
    ...subscription,
    termId: subscription.termId ?? term?.id ?? null,
    stopReason: subscription.stopReason ?? newReason,
  };
}
