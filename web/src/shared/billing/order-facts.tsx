import { PAYMENT_METHOD_NAMES } from '@cobijo/domain/billing/ledger/records';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { formatMoney } from '@cobijo/domain/shared/money';
import { DescriptionList } from '@/ui/description-list';

/** An order, with its payment through Mercado Pago unless that one failed. */
export function OrderFacts({ order: { periods, total, cardAttempt } }: { order: Order }) {
  const stands = cardAttempt?.outcome === 'credited' || cardAttempt?.outcome === 'in-review';
  return (
    <DescriptionList
      items={[
        ...periods.slice(0, 1).map((period) => ({ term: 'Plan', value: planLabel(period) })),
        { term: 'Monto', value: formatMoney(total) },
        ...(stands
          ? [
              { term: 'Medio de pago', value: PAYMENT_METHOD_NAMES.card },
              { term: 'Número de operación', value: cardAttempt.paymentId },
            ]
          : []),
      ]}
    />
  );
}
