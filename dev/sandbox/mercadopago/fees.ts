import { pesos } from '@cobijo/domain/shared/money';
import type { Charge, Payment } from './records';

/** A sample. It is not Mercado Pago's tariff, which depends on the account. */
const SAMPLE_FEE_PERCENT = 5;

const feeOn = (amount: number) => Math.round((pesos(amount) * SAMPLE_FEE_PERCENT) / 100) / 100;

/** A refund gives back its share of the fee. A chargeback does not. */
export function chargesOf(payment: Payment): Charge[] {
  const { date_approved: approvedAt, collector_id: collector, operation_type: type } = payment;
  if (!approvedAt || !collector || type === 'card_validation') return [];
  return [
    {
      name: 'sample_fee',
      type: 'fee',
      accounts: { from: 'collector', to: 'mp' },
      amounts: {
        original: feeOn(payment.transaction_amount),
        refunded: feeOn(payment.transaction_amount_refunded),
      },
    },
  ];
}
