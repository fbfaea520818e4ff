import type { Order } from '@cobijo/domain/billing/orders/records';

export type OrderOutcome =
  'paid' | 'in-review' | 'held' | 'returned' | 'declined' | 'abandoned' | 'waiting' | 'unknown';

interface Arrival {
  /** The return address speaks of a payment. That only decides whether to wait for one. */
  expectsPayment: boolean;
  paymentId: string | undefined;
  /** The server has asked Mercado Pago since the payer came back. */
  isSynced: boolean;
}

/** What to tell a payer who is back from checkout. Good news comes from the order alone. */
export function orderOutcome(order: Order | null, arrival: Arrival): OrderOutcome {
  const attempt = order?.cardAttempt;
  const isOfAnother = !!arrival.paymentId && arrival.paymentId !== attempt?.paymentId;
  if (attempt?.outcome === 'returned' && !isOfAnother) return 'returned';
  if (attempt?.outcome === 'credited') return 'paid';
  if (order?.status === 'paid' && attempt?.outcome !== 'returned') return 'paid';
  if (attempt?.outcome === 'held' || attempt?.outcome === 'in-review') return attempt.outcome;
  // An earlier decline must not urge a second payment while the newest is still unknown.
  if (attempt && !isOfAnother && (arrival.paymentId || arrival.isSynced)) return 'declined';
  if (!arrival.isSynced) return 'waiting';
  if (attempt) return attempt.outcome;
  if (!order?.checkout) return 'unknown';
  return arrival.expectsPayment ? 'waiting' : 'abandoned';
}
