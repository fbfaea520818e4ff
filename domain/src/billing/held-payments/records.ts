import type { BuyerBilling, PlanChoice } from '../../catalogue/prices';
import type { Day, Instant } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';
import type { RefundTries } from '../ledger/card-refunds';
import type { HoldReason } from '../ledger/hold-reasons';
import type { PaymentMethod } from '../ledger/records';

/** Whose a card payment with no order says it is. Anyone could have written it: it only suggests. */
export interface PayerSuggestion {
  email: string;
  choice: PlanChoice<BuyerBilling> | null;
  /** The payment's external reference. */
  reference: string | null;
}

/** It cannot be credited, since its amount is not in pesos. */
export const isForeign = ({ reason }: HeldPayment) =>
  reason === 'wrong-currency' || reason === 'foreign-chargeback';

/** It cannot be refunded, since the bank has taken it already. */
export const isChargeback = ({ reason }: HeldPayment) =>
  reason === 'chargeback' || reason === 'foreign-chargeback';

/** Mercado Pago can return it. Money that went through a chargeback goes back by transfer. */
export const goesBackToCard = (held: HeldPayment) =>
  !!held.provider && !held.replaces && !isChargeback(held);

/** Its amount is the difference between a payment that counts and what its periods cost. */
export const isPriceDifference = ({ reason }: HeldPayment) =>
  ['overcharged', 'undercharged', 'returned-twice', 'won-after-repayment'].includes(reason);

/** What crediting it enters. A chargeback that is won back counts whole again, as it was reversed. */
export const amountToCredit = ({
  amount,
  refundedBefore = 0,
}: Pick<HeldPayment, 'amount' | 'refundedBefore'>): Centavos => amount + refundedBefore;

/** Mercado Pago may yet return it, so nothing else may be done with this money. */
export const isBeingRefunded = ({ status, cardRefund }: HeldPayment) =>
  status === 'open' && cardRefund?.state === 'asking';

/** Card money goes back at the bank only once Mercado Pago has refused to return it. */
export const mayGoBackByBank = ({ cardRefund, isCredited }: HeldPayment) =>
  cardRefund?.state === 'refused' && !isCredited;

/** Money in pesos that we hold, that gives no cover and that only the bank can return. */
export const mayBeTransferredBack = (held: HeldPayment) =>
  held.status === 'open' &&
  !held.isCredited &&
  held.reason !== 'own-payment' &&
  !isForeign(held) &&
  !isChargeback(held) &&
  (!goesBackToCard(held) || (mayGoBackByBank(held) && held.reason !== 'dispute'));

/** An overcharge always goes back. Other money does once an admin has decided to return it. */
export const isToTransferBack = (held: HeldPayment) =>
  (held.status === 'open' && held.reason === 'overcharged') ||
  (mayBeTransferredBack(held) && (!!held.isToReturn || mayGoBackByBank(held)));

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
  /** The partial refunds that a chargeback's reversed entry, or an overcharge, includes and `amount` does not. */
  refundedBefore?: Centavos;
  /** How its chargeback ended for us, once Mercado Pago has said. */
  verdict?: 'won' | 'lost';
  /** It was still held when its payer's bank took it back. */
  isTakenByBank?: true;
  /** For an overcharge: a partial refund at Mercado Pago returned it, and no transfer did. */
  isReturnedToCard?: boolean;
  /** Once Mercado Pago has been asked to return it. */
  cardRefund?: RefundTries & { state: 'asking' | 'refused'; attempts: number };
  /** When the job next has to follow that up. */
  refundDue?: DueMark | null;
  /** It came through Mercado Pago, which still shows it as ours, and went back at the bank. */
  isReturnedByBank?: boolean;
  /** An admin has decided to return it by transfer. */
  isToReturn?: true;
  /** Set while it waits among the payouts. */
  payoutId?: string;
  /** Only while it is nobody's: a member can read this record once it is theirs. */
  suggestion?: PayerSuggestion | null;
  /** It already gives cover, and crediting it only keeps things as they are. */
  isCredited: boolean;
  status: 'open' | 'credited' | 'refunded' | 'dismissed';
  heldAt: Instant;
  settledAt: Instant | null;
  /** The day on which its member was told that it was refunded or closed. */
  outcomeToldOn?: Day;
}

export const heldPaymentCollections = {
  heldPayments: collection<HeldPayment>('heldPayments'),
};
