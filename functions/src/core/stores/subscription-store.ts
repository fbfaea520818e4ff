import { subscriptionAfterLedgerChange } from '@cobijo/domain/billing/cards/debit-stop';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Debit } from '@cobijo/domain/people/members/debit';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { markIn } from '../../platform/jobs/job';

/** Starts a preapproval's `external_reference`, which its payments inherit. No order's id does. */
export const DEBIT_REFERENCE_PREFIX = 'debit-';

export function debitOf(subscription: Subscription): Debit {
  const { id, status, url, payerEmail, planId, amount, nextDebitOn, isRetrying } = subscription;
  return { subscriptionId: id, status, url, payerEmail, planId, amount, nextDebitOn, isRetrying };
}

/** The member's subscription, unless it is over. */
export async function loadLiveSubscription(
  change: Change,
  { debit }: Member,
): Promise<Subscription | null> {
  if (!debit || debit.status === 'cancelled') return null;
  return change.get(collections.subscriptions.doc(debit.subscriptionId));
}

/** Has the next reconciliation look at the subscription, and cancel it if there is a reason. */
export function markSubscriptionForSync(
  change: Change,
  subscription: Subscription,
  stopReason = subscription.stopReason,
): void {
  change.set(collections.subscriptions, {
    ...subscription,
    stopReason,
    syncDue: markIn(change.context),
  });
}

/** After the ledger or an ending has changed: ties the debit to its term, and has it looked at. */
export async function reviewSubscription(
  change: Change,
  member: Member,
  entry?: LedgerEntry,
): Promise<void> {
  const subscription = await loadLiveSubscription(change, member);
  if (!subscription) return;
  markSubscriptionForSync(
    change,
    subscriptionAfterLedgerChange(subscription, member.membership, entry, change.today),
  );
}
