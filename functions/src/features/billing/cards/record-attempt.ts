import { withAttempt } from '@cobijo/domain/billing/orders/card-attempts';
import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../../platform/change';

/** Notes on the order what the result page should tell the payer. */
export async function recordAttempt(
  change: Change,
  orderId: string,
  cardAttempt: CardAttempt,
): Promise<void> {
  const order = await change.get(collections.orders.doc(orderId));
  if (order) change.set(collections.orders, { ...order, ...withAttempt(order, cardAttempt) });
}
