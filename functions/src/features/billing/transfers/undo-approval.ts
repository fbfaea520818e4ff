import { reversalIdOf, type LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { settleHold } from '../../../core/ledger/hold-payment';
import { reversePayment } from '../../../core/ledger/reverse-payment';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { loadOwnOrder } from '../../../core/stores/order-store';
import { freeRowOfPayment } from '../../../core/stores/statement-row-store';
import { paymentIdOf } from '../../../core/stores/transfer-sources';
import type { Change } from '../../../platform/change';

/** The order is unpaid again, so this transfer, or another, can still be approved for it. */
async function reopenOrder(
  change: Change,
  transfer: Transfer,
  payment: LedgerEntry,
): Promise<void> {
  const member = await loadMember(change, transfer.memberId);
  const order = await loadOwnOrder(change, member, transfer.orderId);
  // An entry whose term lives on through later payments must not open a second one.
  const termLivesOn = runningTerm(member.membership, change.today)?.id === payment.termId;
  change.set(collections.orders, {
    ...order,
    status: 'open',
    termId: termLivesOn ? payment.termId : order.termId,
  });
  await updateMember(change, member.id, { openOrderId: order.id });
}

/** Takes back what an approval did: its payment, or the money that it left on hold. */
export async function undoApproval(change: Change, transfer: Transfer): Promise<void> {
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
    return;
  }
  await reversePayment(change, payment, 'undone');
  if (!held) await reopenOrder(change, transfer, payment);
}
