import {
  priceDifferenceOf,
  type PriceDifference,
} from '@cobijo/domain/billing/held-payments/price-difference';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { priceDifferenceIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { loadPriceList } from '../stores/price-list';
import { holdPayment, settleHold } from './hold-payment';

function openTask(
  change: Change,
  member: Member,
  { id, method, orderId, paidOn }: LedgerEntry,
  { reason, amount }: Pick<HeldPayment, keyof PriceDifference>,
) {
  // It names no provider's payment, so that returning the difference cannot refund the whole.
  const money = { id: priceDifferenceIdOf(id), method, orderId, amount, paidOn, provider: null };
  return holdPayment(change, member, money, reason, true);
}

/** Gives the task as it was, since its payment no longer counts. */
async function closeTaskOf(change: Change, paymentId: string): Promise<HeldPayment | null> {
  const task = await change.get(collections.heldPayments.doc(priceDifferenceIdOf(paymentId)));
  if (task?.status === 'open') settleHold(change, task, 'dismissed');
  return task;
}

/** Keeps an admin's task for a payment that counts at an outdated price. */
export async function reviewPriceDifference(
  change: Change,
  member: Member,
  entry?: LedgerEntry,
): Promise<void> {
  if (entry?.kind === 'reversal') await closeTaskOf(change, entry.reverses);
  if (entry?.kind !== 'payment') return;
  if (entry.replaces) {
    const former = await closeTaskOf(change, entry.replaces);
    // A corrected day has no reversal that closed the task, so a closed one was an admin's decision.
    const isStillOwed = entry.correctedFrom
      ? former?.status === 'open'
      : former?.status !== 'refunded';
    if (former && isStillOwed) await openTask(change, member, entry, former);
    return;
  }
  const prices = await loadPriceList(change.context);
  const difference = priceDifferenceOf(entry, member.membership.term, prices);
  if (!difference) return;
  await openTask(change, member, entry, difference);
  if (difference.reason === 'overcharged') {
    await queueMail(change, entry.id, member.email, {
      template: 'overcharged',
      memberId: member.id,
      paymentId: entry.id,
    });
  }
}
