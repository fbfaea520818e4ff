import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../../platform/change';

const WEIGHT: Record<CardAttempt['outcome'], number> = {
  credited: 3,
  held: 2,
  'in-review': 1,
  returned: 0,
  declined: 0,
};

/** Notices come in any order, so news of an abandoned try must not hide the one that counted. */
function replaces(next: CardAttempt, shown: CardAttempt | null): boolean {
  if (!shown || shown.paymentId === next.paymentId) return true;
  return (
    (WEIGHT[next.outcome] - WEIGHT[shown.outcome] ||
      Number(next.paymentId) - Number(shown.paymentId)) > 0
  );
}

/** Notes on the order what the result page should tell the payer. */
export async function recordAttempt(
  change: Change,
  orderId: string,
  cardAttempt: CardAttempt,
): Promise<void> {
  const order = await change.get(collections.orders.doc(orderId));
  if (order && replaces(cardAttempt, order.cardAttempt))
    change.set(collections.orders, { ...order, cardAttempt });
}
