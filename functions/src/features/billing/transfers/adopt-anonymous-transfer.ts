import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { choiceOf } from '../../../core/stores/order-store';
import { trackTransfer } from '../../../core/stores/pending-transfers';
import type { Change } from '../../../platform/change';

/**
 * The member has signed in and reported what a bare e-mail already had. It stays one transfer, which
 * is now their own word and pays the order that they chose.
 */
export async function adoptAnonymousTransfer(
  change: Change,
  anonymous: Transfer,
  order: Order,
  receipt: Transfer['receipt'],
): Promise<void> {
  const transfer: Transfer = {
    ...anonymous,
    isAnonymous: false,
    orderId: order.id,
    plan: choiceOf(order),
    receipt,
    revision: anonymous.revision + 1,
  };
  // The amount has just been checked against this order.
  delete transfer.expectedAmount;
  change.set(collections.transfers, transfer);
  change.set(collections.orders, { ...order, transferCount: order.transferCount + 1 });
  change.audit('transfer-reported', order.memberId, {
    transferId: transfer.id,
    amount: transfer.amount,
  });
  await trackTransfer(change, transfer);
}
