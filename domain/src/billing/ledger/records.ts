import type { Day, Instant } from '../../shared/calendar/days';
import type { Quote } from '../orders/quote';
import type { Movement, PlanChoice, ReversalReason } from '../../membership/types';
import type { Centavos } from '../../shared/money';
import type { DueMark } from '../../shared/storage/due-mark';
import type { PayerSuggestion } from '../../previous-system/api/records';
import type { StoredFile } from '../../people/members/records';
import type { CardAttempt } from '../cards/records';
import type { Stored } from '../../shared/storage/stored';

/** `orders/{id}`: the server's quote. An open order past its `lastDay` has expired. */
export interface Order extends Stored, Quote {
  memberId: string;
  status: 'open' | 'paid' | 'replaced';
  createdAt: Instant;
  /** How many transfers were reported for it. The nth has the id `<order id>-<n>`. */
  transferCount: number;
  /** The provider's page for it, which expires with `lastDay`. */
  checkout: { url: string; lastDay: Day } | null;
  cardAttempt: CardAttempt | null;
  /** Set while the provider may know of a payment for it. */
  syncDue: DueMark | null;
  /** Asked for through the legacy endpoint with a bare e-mail, and not since by the member. */
  isAnonymous?: boolean;
}

export const TRANSFER_STATUSES = ['pendiente', 'aprobada', 'rechazada'] as const;
export type TransferStatus = (typeof TRANSFER_STATUSES)[number];

/** `transfers/{id}`: a customer's word that money was sent, and an admin's verdict. */
export interface Transfer extends Stored {
  memberId: string;
  orderId: string;
  status: TransferStatus;
  /** Rises with every change, so a verdict on a stale row is refused. */
  revision: number;
  /** Copied here so that the admin's list needs no further reads. */
  holder: { name: string; email: string; cuil: string; referenceCode: string };
  plan: PlanChoice;
  declarationId: string | null;
  bankReference: string;
  amount: Centavos;
  /** The order's total, set only when `amount` is another. Approving it then holds the money. */
  expectedAmount?: Centavos;
  /** Reported through the legacy endpoint, which takes anyone's word for the member's e-mail. */
  isAnonymous?: boolean;
  /** The day that the customer gave. */
  claimedPaidOn: Day;
  /** The day that an admin confirmed; the customer's until then. */
  paidOn: Day;
  receipt: (StoredFile & { id: string }) | null;
  reportedOn: Day;
  reportedAt: Instant;
  reviewedAt: Instant | null;
  /** The customer sees it. */
  rejectionReason: string | null;
  approvals: number;
  /** The day of an equal payment that already counts, which may be this same money. */
  twinPaidOn: Day | null;
  /** Set while the money is approved as received but could not be credited. */
  holdReason: HoldReason | null;
}

export type PaymentMethod = 'transfer' | 'card' | 'debit' | 'manual' | 'import';

export const PAYMENT_METHOD_NAMES: Record<PaymentMethod, string> = {
  transfer: 'Transferencia bancaria',
  card: 'Mercado Pago',
  debit: 'Débito automático',
  manual: 'Registrado por administración',
  import: 'Saldo inicial',
};

/** `payments/{id}`: the append-only ledger. The id names the source, so nothing is entered twice. */
export type LedgerEntry = Stored &
  Movement & {
    memberId: string;
    orderId: string | null;
    method: PaymentMethod;
    /** Negative for a reversal, 0 for an opening entry. */
    amount: Centavos;
    holder: { name: string; cuil: string };
    producerId: string | null;
    /** In hundredths of a percent. Like the producer, as it stood on the day of the payment. */
    commissionRate: number;
  };

export const reversalIdOf = (paymentId: string) => `${paymentId}-reversal`;

export const REVERSAL_NAMES: Record<ReversalReason, string> = {
  refund: 'Devolución',
  chargeback: 'Contracargo',
  undone: 'Pago anulado',
};

export const HOLD_REASONS = {
  'wrong-amount': 'El importe no coincide con el de la orden',
  'order-expired': 'La orden ya había vencido el día del pago',
  'order-replaced': 'La orden fue reemplazada por otra',
  'order-paid': 'La orden ya estaba paga',
  'term-ended': 'La póliza ya había terminado el día del pago',
  'no-order': 'No corresponde a ninguna orden',
  'no-declaration': 'Falta la declaración jurada',
  'cuil-clash': 'El CUIL ya pertenece a otro titular',
  'wrong-currency': 'El pago no se hizo en pesos',
  'partial-refund': 'Se devolvió una parte del pago',
  dispute: 'El pagador abrió un reclamo en Mercado Pago',
  chargeback: 'El pagador desconoció el pago ante su banco',
  'foreign-chargeback': 'El pagador desconoció ante su banco un pago que no se hizo en pesos',
} as const;
export type HoldReason = keyof typeof HOLD_REASONS;

/** It cannot be credited, since its amount is not in pesos. */
export const isForeign = ({ reason }: HeldPayment) =>
  reason === 'wrong-currency' || reason === 'foreign-chargeback';

/** It cannot be refunded, since the bank has taken it already. */
export const isChargeback = ({ reason }: HeldPayment) =>
  reason === 'chargeback' || reason === 'foreign-chargeback';

/** `heldPayments/{id}`: money that fits nothing, under the id that its ledger entry would have. */
export interface HeldPayment extends Stored {
  memberId: string | null;
  holderName: string | null;
  orderId: string | null;
  method: PaymentMethod;
  amount: Centavos;
  paidOn: Day;
  reason: HoldReason;
  /** Mercado Pago's id, and the e-mail of whoever paid there. */
  provider: { paymentId: string; payerEmail: string | null } | null;
  /** The reversed entry under which this same money counted before. */
  replaces?: string | null;
  /** Only while it is nobody's: a member can read this record once it is theirs. */
  suggestion?: PayerSuggestion | null;
  /** It already gives cover, and crediting it only keeps things as they are. */
  isCredited: boolean;
  status: 'open' | 'credited' | 'refunded' | 'dismissed';
  heldAt: Instant;
  settledAt: Instant | null;
}
