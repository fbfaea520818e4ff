import {
  priceDifferenceOf,
  type PriceDifference,
} from '@cobijo/domain/billing/held-payments/price-difference';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { priceDifferenceIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { overchargePaidByCard } from '@cobijo/domain/rights/requests/overcharge-settlement';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { loadPriceList } from '../stores/price-list';
import { closeReturnedTwice } from './flag-returned-twice';
import { holdPayment, putHold, releaseHold, settleHold } from './hold-payment';
import { loadPaymentWithRefunds } from './load-partial-refunds';

function openTask(
  change: Change,
  member: Member,
  { id, method, orderId, paidOn }: LedgerEntry,
  { reason, amount, refundedBefore }: Pick<HeldPayment, keyof PriceDifference | 'refundedBefore'>,
) {
  // It names no provider's payment, so that returning the difference cannot refund the whole.
  const money = { id: priceDifferenceIdOf(id), method, orderId, amount, paidOn, provider: null };
  return holdPayment(
    change,
    member,
    { ...money, ...(refundedBefore && { refundedBefore }) },
    reason,
    true,
  );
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
    // Won back into its own term, a chargeback leaves what we transferred returned only once.
    // In another term all of it buys cover again, the part that we transferred included.
    const replaced = await change.get(collections.ledger.doc(entry.replaces));
    if (replaced?.termId === entry.termId) await closeReturnedTwice(change, entry.replaces);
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

/** After a partial refund: lowers or closes an overcharge, so that nobody transfers that money too. */
export async function settleOverchargeByCard(
  change: Change,
  member: Member,
  { id, termId }: LedgerEntry,
): Promise<void> {
  const held = await change.get(collections.heldPayments.doc(priceDifferenceIdOf(id)));
  if (held?.status !== 'open') return;
  const payment = await loadPaymentWithRefunds(change, member, id);
  const task = await change.get(collections.requests.doc(refundIdOf(member.id, termId)));
  const paid = payment ? overchargePaidByCard(payment, task) : 0;
  if (paid === 0) return;
  if (paid < held.amount) {
    const refundedBefore = (held.refundedBefore ?? 0) + paid;
    putHold(change, { ...held, amount: held.amount - paid, refundedBefore });
    return;
  }
  change.audit('held-payment-refund', member.id, { paymentId: held.id });
  await releaseHold(change, { ...held, isReturnedToCard: true }, 'refunded');
}
