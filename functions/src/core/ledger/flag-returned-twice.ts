import { providerIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import {
  priceDifferenceIdOf,
  reversalIdOf,
  type LedgerEntry,
} from '@cobijo/domain/billing/ledger/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { returnedTwice } from '@cobijo/domain/rights/requests/returned-twice';
import type { Change } from '../../platform/change';
import { doubtBouncedRefunds } from '../stores/refund-guards';
import { holdPayment, putHold, settleHold } from './hold-payment';
import { loadLedger } from './load-ledger';
import { loadPartialRefunds } from './load-partial-refunds';

type Money = Pick<LedgerEntry, 'id' | 'method' | 'orderId' | 'paidOn' | 'amount'>;

const taskIdOf = (paymentId: string) => priceDifferenceIdOf(reversalIdOf(paymentId));

/** Once for each payment, unless the win that closed it is overturned. */
async function openTask(change: Change, member: Member | null, money: Money): Promise<void> {
  const { method, orderId, paidOn, amount } = money;
  const id = taskIdOf(money.id);
  const earlier = await change.get(collections.heldPayments.doc(id));
  if (amount === 0 || (earlier && earlier.verdict !== 'won')) return;
  // We have not yet given back what they repaid, and now we need not.
  if (earlier?.status === 'open') {
    const { verdict: _, ...task } = earlier;
    settleHold(change, { ...task, reason: 'returned-twice' }, 'dismissed');
    return;
  }
  const twice = { id, method, orderId, paidOn, amount, provider: null };
  await holdPayment(change, member, twice, 'returned-twice', true);
  if (member) await doubtBouncedRefunds(change, member.id);
}

export async function isReturnedTwice(change: Change, paymentId: string): Promise<boolean> {
  const task = await change.get(collections.heldPayments.doc(taskIdOf(paymentId)));
  return !!task && task.verdict !== 'won';
}

/**
 * After a won chargeback or a bounced transfer: it went back only once, so its payer owes us nothing.
 * If an admin has closed the task, the payer may have repaid it, and then we owe that back.
 */
export async function closeReturnedTwice(change: Change, paymentId: string): Promise<void> {
  const task = await change.get(collections.heldPayments.doc(taskIdOf(paymentId)));
  if (!task || task.verdict === 'won') return;
  const won = { ...task, verdict: 'won' } as const;
  if (task.status === 'open') {
    settleHold(change, won, 'dismissed');
    return;
  }
  const { id, memberId, amount } = task;
  const reason = 'won-after-repayment';
  putHold(change, { ...won, reason, status: 'open', heldAt: change.at, settledAt: null });
  change.audit('payment-held', memberId, { paymentId: id, amount, reason });
}

/** As held card money goes back to its card: tells an admin if it was transferred already. */
export async function flagHeldReturnedTwice(
  change: Change,
  member: Member | null,
  held: HeldPayment,
): Promise<void> {
  if (held.isReturnedByBank) await openTask(change, member, held);
}

/** As a card payment goes back whole: tells an admin if some of it was transferred already. */
export async function flagReturnedTwice(
  change: Change,
  member: Member,
  { id, termId }: LedgerEntry,
): Promise<void> {
  const paymentId = providerIdOf(id);
  const known = paymentId ? await change.get(collections.cardPayments.doc(paymentId)) : null;
  // Later news of a payment that we know to be refunded returns nothing more.
  if (known?.status === 'refunded') return;
  const ledger = await loadPartialRefunds(change, await loadLedger(change, member));
  const payment = ledger.find((each) => each.id === id);
  const term = member.terms.find((each) => each.id === termId);
  if (!payment || !term) return;
  const task = await change.get(collections.requests.doc(refundIdOf(member.id, termId)));
  const amount = returnedTwice(payment, { term, ledger, task }, change);
  await openTask(change, member, { ...payment, amount });
}
