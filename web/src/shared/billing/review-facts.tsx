import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useOpenOrder } from './use-open-order';
import { useMember } from '@/lib/session/session';
import { OrderFacts } from './order-facts';
import { TransferFacts } from './transfer-facts';

/** The member's payment that awaits a verdict: ours on a transfer, or Mercado Pago's on a card. */
export function ReviewFacts() {
  const transfer = dataOf(useLatest(queries.transfersOf(useMember().id)));
  const order = dataOf(useOpenOrder());
  if (transfer?.status === 'pendiente') return <TransferFacts transfer={transfer} />;
  return order?.cardAttempt?.outcome === 'in-review' && <OrderFacts order={order} />;
}
