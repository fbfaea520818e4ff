import type { LedgerMovement, ReversalReason } from '../../membership/types';
import type { Day, Instant } from '../../shared/calendar/days';
import type { Rate, Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export type PaymentMethod = 'transfer' | 'card' | 'debit' | 'manual' | 'import';

export const PAYMENT_METHOD_NAMES: Record<PaymentMethod, string> = {
  transfer: 'Transferencia bancaria',
  card: 'Mercado Pago',
  debit: 'Débito automático',
  manual: 'Registrado por administración',
  import: 'Saldo inicial',
};

export const PAYMENT_CHANNELS = ['cash', 'bank'] as const;
export type PaymentChannel = (typeof PAYMENT_CHANNELS)[number];

export const PAYMENT_CHANNEL_NAMES: Record<PaymentChannel, string> = {
  cash: 'En efectivo',
  bank: 'Por el banco',
};

/** The producer who took a payment in cash, and the number of the receipt that they gave. */
export interface Collector {
  producerId: string;
  name: string;
  receiptNumber: string;
}

/** `payments/{id}`: the append-only ledger. The id names the source, so nothing is entered twice. */
export type LedgerEntry = Stored &
  LedgerMovement & {
    memberId: string;
    orderId: string | null;
    method: PaymentMethod;
    /** How a recorded payment arrived. Unknown when absent, as for all that release 1.0.0 recorded. */
    channel?: PaymentChannel;
    /** Set when the cash went to a producer, who owes it to us, and not to our own till. */
    collectedBy?: Collector;
    /** Negative for a reversal, 0 for an opening entry. */
    amount: Centavos;
    holder: { name: string; cuil: string };
    producerId: string | null;
    /** In hundredths of a percent. Like the producer, as it stood on the day of the payment. */
    commissionRate: Rate;
  };

export function describeMethod(entry: Pick<LedgerEntry, 'method' | 'channel' | 'collectedBy'>) {
  const { method, channel, collectedBy } = entry;
  if (collectedBy) return `Efectivo, cobrado por ${collectedBy.name}`;
  return channel
    ? `${PAYMENT_METHOD_NAMES[method]} (${PAYMENT_CHANNEL_NAMES[channel].toLowerCase()})`
    : PAYMENT_METHOD_NAMES[method];
}

export const reversalIdOf = (paymentId: string) => `${paymentId}-reversal`;
export const isReversalId = (id: string) => id.endsWith(reversalIdOf(''));

/** The admin's task about a payment's price is a held payment of its own, under this id. */
export const priceDifferenceIdOf = (paymentId: string) => `${paymentId}-price-difference`;

export const REVERSAL_NAMES: Record<ReversalReason, string> = {
  refund: 'Devolución',
  chargeback: 'Contracargo',
  undone: 'Pago anulado',
};

/** `partialRefunds/{id}`: what went back of one card payment, under its ledger entry's id. */
export interface PartialRefunds extends Stored {
  memberId: string | null;
  /** The whole payment, as Mercado Pago charged it. */
  charged: Centavos;
  /** Oldest first, and only ever added to. A refund of all that is left is a reversal instead. */
  parts: { amount: Centavos; refundedOn: Day; recordedAt: Instant }[];
}

export const ledgerCollections = {
  ledger: collection<LedgerEntry>('payments'),
  partialRefunds: collection<PartialRefunds>('partialRefunds'),
};
