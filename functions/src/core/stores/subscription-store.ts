import { debitOf } from '@cobijo/domain/billing/cards/debit-of';
import { subscriptionAfterLedgerChange } from '@cobijo/domain/billing/cards/debit-stop';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { markIn } from '../../platform/jobs/job';
import { updateMember } from './member-store';

/** Starts a preapproval's `external_reference`, which its payments inherit. No order's id does. */
export const DEBIT_REFERENCE_PREFIX = 'debit-';

/** The member's subscription, unless it is over. */
export async function loadLiveSubscription(
  change: Change,
  { debit }: Member,
): Promise<Subscription | null> {
  if (!debit || debit.status === 'cancelled') return null;
  return change.get(collections.subscriptions.doc(debit.subscriptionId));
}

/**
 * Has the next reconciliation look at the subscription, and cancel it if there is a reason. Its
 * member sees from now on that the cancellation is pending.
 */
export async function markSubscriptionForSync(
  change: Change,
  subscription: Subscription,
  stopReason = subscription.stopReason,
): Promise<void> {
  const marked: Subscription = {
    ...subscription,
    ...(stopReason && { request: 'cancel' }),
    stopReason,
    syncDue: markIn(change.context),
  };
  change.set(collections.subscriptions, marked);
  if (stopReason) await updateMember(change, marked.memberId, { debit: debitOf(marked) });
}

/** After the ledger or an ending has changed: ties the debit to its term, and has it looked at. */
export async function reviewSubscription(
  change: Change,
  member: Member,
  entry?: LedgerEntry,
): Promise<void> {
  const subscription = await loadLiveSubscription(change, member);
  if (!subscription) return;
  await markSubscriptionForSync(
    change,
    subscriptionAfterLedgerChange(subscription, member.membership, entry, change.today),
  );
}
