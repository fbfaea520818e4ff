import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { settleHold } from '../../../core/ledger/hold-payment';
import { reversePayment } from '../../../core/ledger/reverse-payment';
import { loadOwnOrder } from '../../../core/stores/order-store';
import { freeRowOfPayment } from '../../../core/stores/statement-row-store';
import { paymentIdOf } from '../../../core/stores/transfer-sources';
import type { Change } from '../../../platform/change';

/** The order is unpaid again, so this transfer, or another, can still be approved for it. */
async function reopenOrder(
  change: Change,
  member: Member,
  transfer: Transfer,
  payment: LedgerEntry,
): Promise<Member> {
  const order = await loadOwnOrder(change, member, transfer.orderId);
  // An entry whose term lives on through later payments must not open a second one.
  const termLivesOn = runningTerm(member.membership, change.today)?.id === payment.termId;
  change.set(collections.orders, {
    ...order,
    status: 'open',
    termId: termLivesOn ? payment.termId : order.termId,
  });
  return { ...member, openOrderId: order.id };
}

/** Takes back what an approval did: its payment, or the money that it left on hold. */
export async function undoApproval(
  change: Change,
  member: Member,
  transfer: Transfer,
): Promise<Member> {
  const paymentId = paymentIdOf(transfer);
  const held = await change.get(collections.heldPayments.doc(paymentId));
  if (
    held?.status === 'refunded' ||
    (await change.get(collections.ledger.doc(reversalIdOf(paymentId))))
  ) {
    throw new Refusal(
      'conflict',
      'Ese dinero ya fue devuelto, así que la aprobación no se puede deshacer.',
    );
  }
  if (held) settleHold(change, held, 'dismissed');
  const payment = await change.get(collections.ledger.doc(paymentId));
  if (!payment) {
    await freeRowOfPayment(change, paymentId);
    return member;
  }
  const reversed = await reversePayment(change, member, payment, 'undone');
  return held ? reversed : reopenOrder(change, reversed, transfer, payment);
}
