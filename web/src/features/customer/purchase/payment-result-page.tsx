import { attemptWith } from '@cobijo/domain/billing/orders/card-attempts';
import { collections } from '@cobijo/domain/registry/collections';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { useState } from 'react';
import { useMatch, useSearchParams } from 'react-router-dom';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { UnreadyView } from '@/ui/live-view';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { PurchasePage } from './purchase-page';
import { orderOutcome } from './result/order-outcome';
import { OrderResult } from './result/order-result';
import { useSyncRetries, usePaymentSync } from './result/use-payment-sync';

/** Mercado Pago writes an absent value as the word `null`. */
const idIn = (value: string | null) =>
  value && value !== 'null' && ID_PATTERN.test(value) ? value : undefined;

/** Where checkout sends the payer back. The address only says which order to look at. */
export function PaymentResultPage() {
  const [parameters] = useSearchParams();
  const isSuccessAddress = useMatch(paths.paymentSuccess) !== null;
  // As it stood on arrival: once paid, it is no longer the member's open order.
  const [openOrderId] = useState(useMember().openOrderId);
  const orderId = idIn(parameters.get('external_reference')) ?? openOrderId ?? undefined;
  const paymentId = idIn(parameters.get('payment_id'));
  const sync = usePaymentSync({ orderId, paymentId });

  // Until the server answers, the order may be anybody's, and failing to read it means nothing.
  const followedId = sync.answer ? sync.answer.orderId : orderId;
  const live = useLiveRecord(followedId ? collections.orders.doc(followedId) : null);
  const order = dataOf(live) ?? null;
  const outcome = orderOutcome(order, {
    expectsPayment: isSuccessAddress || paymentId !== undefined,
    paymentId,
    isSynced: !!sync.answer && live.status === 'ready',
  });
  // The page is about the payment that the payer is back from, unless that one was declined.
  const own = order && attemptWith(order, paymentId);
  const shown = own && own.outcome !== 'declined' ? { ...order, cardAttempt: own } : order;
  useSyncRetries(sync, outcome === 'waiting');
  const ref = useFocusOnChange<HTMLDivElement>(outcome);

  return (
    <PurchasePage title="Resultado del pago">
      <div ref={ref}>
        {sync.answer && live.status === 'error' ? (
          <UnreadyView state={live} />
        ) : (
          <OrderResult outcome={outcome} order={shown} sync={sync} />
        )}
      </div>
    </PurchasePage>
  );
}
