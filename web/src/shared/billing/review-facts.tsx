import { transferIdsInReview } from '@cobijo/domain/billing/transfers/pending';
import { collections } from '@cobijo/domain/registry/collections';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useMember } from '@/lib/session/session';
import { OrderFacts } from './order-facts';
import { TransferFacts } from './transfer-facts';
import { useOpenOrder } from './use-open-order';

/** The member's payment that awaits a verdict: ours on a transfer, or Mercado Pago's on a card. */
export function ReviewFacts() {
  const transferId = transferIdsInReview(useMember()).at(-1);
  const transfer = dataOf(useLiveRecord(transferId ? collections.transfers.doc(transferId) : null));
  const order = dataOf(useOpenOrder());
  if (transfer?.status === 'pendiente') return <TransferFacts transfer={transfer} />;
  return order?.cardAttempt?.outcome === 'in-review' && <OrderFacts order={order} />;
}
