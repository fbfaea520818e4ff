import { dayOf, daysBetween, type Day } from '@cobijo/domain/shared/calendar/days';
import { pesos } from '@cobijo/domain/shared/money';
import { Rejection } from '../rejection';
import { nextId, type Account } from './account';
import { ACCOUNT_ID, type Payment, type PaymentStatus, type Refund } from './records';
import { written, writtenAfter, writtenOn } from './times';
import { chargesOf } from './fees';

export type PaymentOutcome = Pick<Payment, 'status' | 'status_detail'>;

export const APPROVED: PaymentOutcome = { status: 'approved', status_detail: 'accredited' };
export const IN_REVIEW: PaymentOutcome = {
  status: 'in_process',
  status_detail: 'pending_review_manual',
};
export const declined = (reason = 'cc_rejected_insufficient_amount'): PaymentOutcome => ({
  status: 'rejected',
  status_detail: reason,
});

const REFUND_DAYS = 180;

type NewPayment = PaymentOutcome &
  Pick<Payment, 'operation_type' | 'description' | 'transaction_amount' | 'payer'> &
  Partial<Payment>;

function announce(account: Account, payment: Payment, action: string): void {
  const { id, notification_url: url, external_reference: reference } = payment;
  payment.charges_details = chargesOf(payment);
  account.saved.save();
  account.notifier.notify({ type: 'payment', id: String(id), action, url, reference });
}

export function createPayment(account: Account, at: string, fields: NewPayment): Payment {
  const { wrongAmount, wrongCurrency } = account.faults.switches;
  const payment: Payment = {
    id: nextId(account),
    collector_id: ACCOUNT_ID,
    payment_type_id: 'credit_card',
    external_reference: null,
    transaction_amount_refunded: 0,
    currency_id: wrongCurrency ? 'USD' : 'ARS',
    date_created: at,
    date_approved: fields.status === 'approved' ? at : null,
    date_last_updated: written(Date.now()),
    live_mode: false,
    metadata: {},
    notification_url: null,
    point_of_interaction: {},
    ...fields,
    transaction_amount: fields.transaction_amount - (wrongAmount ? 1 : 0),
  };
  account.saved.value.payments.push(payment);
  announce(account, payment, 'payment.created');
  return payment;
}

function update(account: Account, payment: Payment, changes: Partial<Payment>): void {
  Object.assign(payment, changes, { date_last_updated: writtenAfter(payment.date_last_updated) });
  announce(account, payment, 'payment.updated');
}

function requireStatus(payment: Payment, ...allowed: PaymentStatus[]): void {
  if (allowed.includes(payment.status)) return;
  throw new Rejection('El estado del pago no permite esa acción.', {
    message: 'The action requested is not valid for the current payment state',
    code: 2063,
  });
}

export function endReview(
  account: Account,
  payment: Payment,
  verdict: PaymentOutcome,
  today: Day,
): void {
  requireStatus(payment, 'in_process');
  const approvedAt = verdict.status === 'approved' ? writtenOn(today) : null;
  update(account, payment, { ...verdict, date_approved: approvedAt });
}

const stillApproved = (refunded: number): PaymentOutcome =>
  refunded > 0 ? { status: 'approved', status_detail: 'partially_refunded' } : APPROVED;

/** Gives back `amount` pesos, or all that is left. One that is `in_process` moves no money yet. */
export function refund(
  account: Account,
  payment: Payment,
  today: Day,
  amount?: number,
  status: Refund['status'] = 'approved',
): Refund {
  requireStatus(payment, 'approved', 'in_mediation');
  if (daysBetween(dayOf(payment.date_approved ?? payment.date_created), today) > REFUND_DAYS) {
    throw new Rejection(`Un pago solo puede devolverse dentro de los ${REFUND_DAYS} días.`, {
      message: 'Payment too old to be refunded',
      code: 2024,
    });
  }
  const before = pesos(payment.transaction_amount_refunded);
  const left = pesos(payment.transaction_amount) - before;
  const given = amount === undefined ? left : pesos(amount);
  if (!(given > 0 && given <= left)) {
    throw new Rejection('El importe debe ser mayor que cero y no superar lo que resta devolver.', {
      message: 'Invalid refund amount',
      code: 4040,
    });
  }
  if (status === 'approved')
    update(account, payment, {
      ...(given === left
        ? { status: 'refunded', status_detail: 'refunded' }
        : stillApproved(given)),
      transaction_amount_refunded: (before + given) / 100,
    });
  return {
    id: nextId(account),
    payment_id: payment.id,
    amount: given / 100,
    status,
    date_created: writtenOn(today),
  };
}

export function openDispute(account: Account, payment: Payment): void {
  requireStatus(payment, 'approved');
  update(account, payment, { status: 'in_mediation', status_detail: 'pending' });
}

/** In the seller's favour. One that the buyer wins is a refund. */
export function resolveDispute(account: Account, payment: Payment): void {
  requireStatus(payment, 'in_mediation');
  update(account, payment, stillApproved(payment.transaction_amount_refunded));
}

export function chargeBack(account: Account, payment: Payment, today: Day): void {
  requireStatus(payment, 'approved', 'in_mediation');
  const id = String(nextId(account));
  account.saved.value.chargebacks.push({
    id,
    payments: [payment.id],
    amount: payment.transaction_amount,
    currency: payment.currency_id,
    date_created: writtenOn(today),
  });
  update(account, payment, { status: 'charged_back', status_detail: 'in_process' });
  account.notifier.notify({
    type: 'topic_chargebacks_wh',
    id,
    action: 'created',
    reference: payment.external_reference,
  });
}

/** The payment stays `charged_back`: `reimbursed` is won by the seller, and `settled` lost. */
export function decideChargeback(
  account: Account,
  payment: Payment,
  verdict: 'reimbursed' | 'settled',
): void {
  requireStatus(payment, 'charged_back');
  update(account, payment, { status_detail: verdict });
}
