import type { ProviderRefund } from '@cobijo/domain/billing/ledger/card-refunds';
import type { Instalment } from '@cobijo/domain/billing/cards/instalments';
import type { PaymentState } from '@cobijo/domain/billing/cards/payment-status';
import type { DebitStatus } from '@cobijo/domain/people/members/debit';
import { dayOf, type Day } from '@cobijo/domain/shared/calendar/days';
import { pesos, type Centavos } from '@cobijo/domain/shared/money';
import { array, date, number, object, string, type Schema } from 'yup';
import { readCheckoutMetadata, type StatedBuyer } from './checkout-metadata';
import { readFee } from './fee';

// The SDK resolves with no data when a 200 is not JSON, so every answer is checked here.

export interface ProviderPayment extends PaymentState {
  id: string;
  reference: string | null;
  subscriptionId: string | null;
  /** The day of its approval, or of its creation until then. */
  paidOn: Day;
  payerEmail: string | null;
  statedBuyer: StatedBuyer | null;
  isCardCheck: boolean;
  /** Missing from a payment that our own account made. */
  collectorId: string | null;
  /** What the provider keeps of it. Null when it does not say. */
  fee: Centavos | null;
}

export interface Preapproval {
  id: string;
  status: DebitStatus;
  url: string | null;
  amount: Centavos;
  nextDebitOn: Day | null;
}

/** Names only the field at fault: yup's own message would copy the answer into a log. */
function check<Value>(schema: Schema<Value>, answer: unknown): Value {
  try {
    return schema.validateSync(answer);
  } catch (error) {
    const { path = '' } = error as { path?: string };
    throw new Error(`Mercado Pago's answer lacks a valid "${path}"`, { cause: error });
  }
}

const optional = () => string().nullable().default(null);
const spelled = (status: string) => (status === 'canceled' ? 'cancelled' : status);

const paymentSchema = object({
  id: string().required(),
  status: string().required(),
  status_detail: optional(),
  external_reference: optional(),
  operation_type: optional(),
  collector_id: optional(),
  collector: object({ id: optional() }).nullable(),
  transaction_amount: number().required(),
  transaction_amount_refunded: number().nullable(),
  currency_id: string().required(),
  date_created: date().required(),
  date_approved: date().nullable(),
  date_last_updated: date().required(),
  payer: object({ email: optional() }).nullable(),
  metadata: object({ preapproval_id: optional() }).nullable(),
  point_of_interaction: object({
    transaction_data: object({ subscription_id: optional() }).nullable(),
  }).nullable(),
});

export function readPayment(answer: unknown): ProviderPayment {
  const raw = check(paymentSchema, answer);
  return {
    id: raw.id,
    status: spelled(raw.status),
    detail: raw.status_detail ?? '',
    reference: raw.external_reference,
    subscriptionId:
      raw.point_of_interaction?.transaction_data?.subscription_id ??
      raw.metadata?.preapproval_id ??
      null,
    amount: pesos(raw.transaction_amount),
    refunded: pesos(raw.transaction_amount_refunded ?? 0),
    currency: raw.currency_id,
    paidOn: dayOf(raw.date_approved ?? raw.date_created),
    updatedAt: raw.date_last_updated.toISOString(),
    payerEmail: raw.payer?.email ?? null,
    statedBuyer: readCheckoutMetadata(raw.metadata),
    isCardCheck: raw.operation_type === 'card_validation',
    collectorId: raw.collector_id ?? raw.collector?.id ?? null,
    fee: readFee(answer),
  };
}

const preapprovalSchema = object({
  id: string().required(),
  status: string<DebitStatus>()
    .transform(spelled)
    .required()
    .oneOf(['pending', 'authorized', 'paused', 'cancelled']),
  init_point: optional(),
  next_payment_date: date().nullable(),
  auto_recurring: object({ transaction_amount: number().required() }),
});

export function readPreapproval(answer: unknown): Preapproval {
  const raw = check(preapprovalSchema, answer);
  const url = raw.init_point ? new URL(raw.init_point) : null;
  // With this parameter the provider's own link has been seen to open a not-found page.
  url?.searchParams.delete('activation');
  const nextDebitOn = raw.next_payment_date ? dayOf(raw.next_payment_date) : null;
  return {
    id: raw.id,
    status: raw.status,
    url: url?.href ?? null,
    amount: pesos(raw.auto_recurring.transaction_amount),
    nextDebitOn,
  };
}

const instalmentSchema = object({
  id: string().required(),
  preapproval_id: string().required(),
  status: string().required(),
  debit_date: optional(),
  next_retry_date: optional(),
  payment: object({ id: optional(), status: optional(), status_detail: optional() }).nullable(),
});

/** These days are only ever shown, so one that cannot be read must not hold up a payment. */
const dayIfReadable = (text: string | null) =>
  text && !Number.isNaN(Date.parse(text)) ? dayOf(new Date(text)) : null;

export function readInstalment(answer: unknown): Instalment {
  const raw = check(instalmentSchema, answer);
  const { id, preapproval_id: subscriptionId, status, payment } = raw;
  return {
    id,
    subscriptionId,
    status,
    debitOn: dayIfReadable(raw.debit_date),
    retryOn: dayIfReadable(raw.next_retry_date),
    payment: payment?.id
      ? {
          id: payment.id,
          status: spelled(payment.status ?? ''),
          detail: payment.status_detail ?? '',
        }
      : null,
  };
}

export const readPage = (answer: unknown): { paging: { total: number }; results: unknown[] } =>
  check(
    object({ paging: object({ total: number().required() }), results: array().required() }),
    answer,
  );

export const readAccountId = (answer: unknown) =>
  check(object({ id: string().required() }), answer).id;

export const readCheckoutUrl = (answer: unknown) =>
  check(object({ init_point: string().required() }), answer).init_point;

/** Null for an answer with no body, which is what a repeated key gets. */
export const readRefundStatus = (answer: unknown) =>
  check(object({ status: optional() }), answer).status;

const refundsSchema = array(
  object({ status: string().required(), amount: number().required() }),
).required();

export const readRefunds = (answer: unknown): ProviderRefund[] =>
  check(refundsSchema, answer).map(({ status, amount }) => ({
    status: spelled(status),
    amount: pesos(amount),
  }));

export const readChargebackPayments = (answer: unknown) =>
  check(object({ payments: array(string().required()).required() }), answer).payments;
