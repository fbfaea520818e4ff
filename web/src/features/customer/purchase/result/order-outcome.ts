import { attemptWith } from '@cobijo/domain/billing/orders/card-attempts';
import type { Order } from '@cobijo/domain/billing/orders/records';

export type OrderOutcome =
  | 'paid'
  /** The order was paid, but not by the payment that the payer is back from. */
  | 'paid-otherwise'
  | 'in-review'
  | 'held'
  | 'returned'
  | 'declined'
  | 'abandoned'
  | 'waiting'
  | 'unknown';

interface Arrival {
  /** The return address speaks of a payment. That only decides whether to wait for one. */
  expectsPayment: boolean;
  paymentId: string | undefined;
  /** The server has asked Mercado Pago since the payer came back. */
  isSynced: boolean;
}

const isPaid = ({ status, cardAttempt }: Order) =>
  cardAttempt?.outcome === 'credited' || (status === 'paid' && cardAttempt?.outcome !== 'returned');

/** One checkout can be paid twice, so an order that is paid says nothing of this payment. */
function outcomeOfPayment(order: Order, paymentId: string, isSynced: boolean): OrderOutcome | null {
  const own = attemptWith(order, paymentId)?.outcome;
  if (own && own !== 'declined') return own === 'credited' ? 'paid' : own;
  if (!isPaid(order)) return null;
  if (!own) return isSynced ? 'paid-otherwise' : 'waiting';
  const wasTriedAgain = Number(paymentId) < Number(order.cardAttempt?.paymentId);
  return wasTriedAgain && order.cardAttempt?.outcome === 'credited' ? 'paid' : 'paid-otherwise';
}

/** What to tell a payer who is back from checkout. Good news comes from the order alone. */
export function orderOutcome(order: Order | null, arrival: Arrival): OrderOutcome {
  const { paymentId, isSynced } = arrival;
  const ofPayment = order && paymentId && outcomeOfPayment(order, paymentId, isSynced);
  if (ofPayment) return ofPayment;
  const attempt = order?.cardAttempt;
  const isOfAnother = !!paymentId && paymentId !== attempt?.paymentId;
  if (attempt?.outcome === 'returned' && !isOfAnother) return 'returned';
  if (attempt?.outcome === 'held' || attempt?.outcome === 'in-review') return attempt.outcome;
  if (order && isPaid(order)) return 'paid';
  // An earlier decline must not urge a second payment while the newest is still unknown.
  if (attempt && !isOfAnother && (paymentId || isSynced)) return 'declined';
  if (!isSynced) return 'waiting';
  if (attempt) return attempt.outcome === 'returned' ? 'returned' : 'declined';
  if (!order?.checkout) return 'unknown';
  return arrival.expectsPayment ? 'waiting' : 'abandoned';
}
