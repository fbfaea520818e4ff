import { explainDecline } from '@cobijo/domain/billing/cards/declines';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { OrderFacts } from '@/shared/billing/order-facts';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import type { OrderOutcome } from './order-outcome';
import { Paid, PaidOtherwise } from './paid';
import { AccountLink, SyncProgress, ContinueLink, Result } from './result';
import { Failed, Held, InReview, NothingFound } from './unpaid';
import type { PaymentSync } from './use-payment-sync';

interface OrderResultProps {
  outcome: OrderOutcome;
  order: Order | null;
  sync: PaymentSync;
}

export function OrderResult({ outcome, order, sync }: OrderResultProps) {
  const facts = order && <OrderFacts order={order} />;
  switch (outcome) {
    case 'paid':
      return <Paid>{facts}</Paid>;
    case 'paid-otherwise':
      return <PaidOtherwise />;
    case 'in-review':
      return (
        <InReview>
          <Card>{facts}</Card>
        </InReview>
      );
    case 'held':
      return <Held paymentId={order?.cardAttempt?.paymentId} />;
    case 'returned':
      return (
        <Result
          illustration="document"
          title="Este pago fue devuelto"
          text="El dinero vuelve al medio con el que pagó, así que este pago ya no da cobertura. En su cuenta puede ver cómo quedó y qué le falta pagar."
          actions={<ContinueLink />}
        />
      );
    case 'declined':
      return (
        <Failed order={order}>
          <Notice tone="danger" title="El pago fue rechazado y no se le cobró">
            {explainDecline(order?.cardAttempt?.detail ?? '')}
          </Notice>
        </Failed>
      );
    case 'abandoned':
      return (
        <Failed order={order}>
          <Notice title="El pago no se completó">
            Mercado Pago no nos informó ningún cobro. Su plan y sus datos siguen guardados.
          </Notice>
        </Failed>
      );
    case 'waiting':
      return (
        <Result
          illustration="review"
          title="Estamos confirmando su pago"
          text="Suele tardar unos segundos. Si ya pagó, no vuelva a hacerlo: esta página se actualiza sola."
          actions={
            <>
              <SyncProgress sync={sync} />
              <AccountLink />
            </>
          }
        />
      );
    case 'unknown':
      return <NothingFound title="No encontramos un pago en curso" />;
  }
}
