import { awaitsAnonymousMoney } from '@cobijo/domain/billing/orders/anonymous-money';
import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { planUndo, reopenedOrder } from '@cobijo/domain/billing/transfers/undo-approval';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { settleHold } from '../../../core/ledger/hold-payment';
import { reversePayment } from '../../../core/ledger/reverse-payment';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { loadOwnOrder } from '../../../core/stores/order-store';
import { freeRowOfPayment } from '../../../core/stores/statement-row-store';
import type { Change } from '../../../platform/change';

async function reopenOrder(
  change: Change,
  transfer: Transfer,
  payment: LedgerEntry,
): Promise<void> {
  const member = await loadMember(change, transfer.memberId);
  const order = await loadOwnOrder(change, member, transfer.orderId);
  // The reversal has closed any open order but one whose payment is in review, and that one stays.
  const hasOrderInReview = member.openOrderId !== null || awaitsAnonymousMoney(member);
  change.set(
    collections.orders,
    reopenedOrder(order, payment, member.membership, change.today, hasOrderInReview),
  );
  if (!hasOrderInReview) await updateMember(change, member.id, { openOrderId: order.id });
}

/** Takes back what an approval did: its payment, or the money that it left on hold. */
export async function undoApproval(change: Change, transfer: Transfer): Promise<void> {
  const paymentId = paymentIdOf(transfer);
  const plan = planUndo({
    held: await change.get(collections.heldPayments.doc(paymentId)),
    payment: await change.get(collections.ledger.doc(paymentId)),
    isReversed: !!(await change.get(collections.ledger.doc(reversalIdOf(paymentId)))),
  });
  if (!plan.ok) throw new Refusal('conflict', plan.error);

  const { holdToDismiss, paymentToReverse, reopensOrder } = plan.value;
  if (holdToDismiss) settleHold(change, holdToDismiss, 'dismissed');
  if (paymentToReverse) {
    await reversePayment(change, paymentToReverse, 'undone');
    if (reopensOrder) await reopenOrder(change, transfer, paymentToReverse);
  } else {
    await freeRowOfPayment(change, paymentId);
  }
}
