import {
  reversalIdOf,
  describeMethod,
  type LedgerEntry,
} from '@cobijo/domain/billing/ledger/records';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';

/** What the e-mail and the PDF both say of a payment. */
export interface Receipt {
  payment: LedgerEntry;
  policyNumber: string;
  reversal: (LedgerEntry & { kind: 'reversal' }) | null;
}

export const NOT_AN_INVOICE = 'Este comprobante no es válido como factura.';

/** Only money received has a receipt: an opening entry or a reversal has none. */
export async function readReceipt(context: Context, paymentId: string): Promise<Receipt | null> {
  const payment = await read(context, collections.ledger.doc(paymentId));
  if (payment?.kind !== 'payment') return null;
  const [member, reversal] = await Promise.all([
    read(context, collections.members.doc(payment.memberId)),
    read(context, collections.ledger.doc(reversalIdOf(paymentId))),
  ]);
  const term = member?.terms.find(({ id }) => id === payment.termId);
  return {
    payment,
    policyNumber: term?.policyNumber ?? 'No informado',
    reversal: reversal?.kind === 'reversal' ? reversal : null,
  };
}

export const paymentFacts = ({ payment, policyNumber }: Receipt) =>
  [
    ['Titular', payment.holder.name],
    ['Número de póliza', policyNumber],
    ['Fecha de pago', formatDay(payment.paidOn)],
    ['Medio de pago', describeMethod(payment)],
    ['Importe', formatMoney(payment.amount)],
    ['Número de comprobante', payment.collectedBy?.receiptNumber ?? payment.id],
  ] as const;

/** The rows add up to the amount, which may not be the premiums' own: staff can accept another. */
export function periodFacts({ payment: { amount, periods } }: Receipt) {
  const rows = periods.map((period) => {
    const length = period.months === 1 ? '1\u00a0mes' : `${period.months}\u00a0meses`;
    return [`${planLabel(period)} (${length})`, formatMoney(period.price)] as const;
  });
  const difference = periods.reduce((rest, { price }) => rest - price, amount);
  if (difference === 0) return rows;
  const label = difference > 0 ? 'Pagado de más' : 'Diferencia no cobrada';
  return [...rows, [label, formatMoney(difference)] as const];
}
