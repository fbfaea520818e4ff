import { verdictOf } from '@cobijo/domain/billing/cards/chargeback-verdict';
import {
  actionFor,
  approvalStepFor,
  isDeclinedAfterReview,
  isInPesos,
  isNewerThanApplied,
  type PaymentAction,
} from '@cobijo/domain/billing/cards/payment-status';
import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import { holdPayment, settleHold } from '../../../core/ledger/hold-payment';
import { payOrder } from '../../../core/ledger/pay-order';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { read, stored } from '../../../platform/store';
import { currentIdOf, endChargeback, openChargeback, withoutUnheardWin } from './chargebacks';
import { payInstalment } from './pay-instalment';
import { holdForAdmin, isInLedger, removeFromBooks } from './payment-books';
import { loadPaymentCase, type PaymentCase } from './payment-case';
import { recordAttempt } from './record-attempt';
import { recordPartialRefund } from './record-partial-refund';
import { trackReview } from './track-review';
import { followPayment } from '../../../core/journal/follow-money';

type Outcome = CardAttempt['outcome'];

/** Gives the reason when the money was held instead. */
async function payOrderOrInstalment(
  change: Change,
  { payment, money, member, order, subscription }: PaymentCase,
): Promise<HoldReason | null> {
  if (member && isInPesos(payment)) {
    if (order) return payOrder(change, order, money);
    if (subscription) return payInstalment(change, member, subscription, money);
  }
  const holdReason = isInPesos(payment) ? 'no-order' : 'wrong-currency';
  await holdPayment(change, member, money, holdReason);
  return holdReason;
}

async function credit(change: Change, found: PaymentCase): Promise<Outcome> {
  const { money, member } = found;
  const held = await change.get(collections.heldPayments.doc(money.id));
  const step = approvalStepFor({ held, isInLedger: await isInLedger(change, money.id) });
  if (step.money === 'held') return 'held';
  if (step.money === 'new') {
    const holdReason = await payOrderOrInstalment(change, found);
    if (holdReason || !member) return 'held';
    await queueMail(change, money.id, member.email, {
      template: 'payment-receipt',
      memberId: member.id,
      paymentId: money.id,
    });
  }
  if (held && step.endsDispute) settleHold(change, held, 'credited');
  return 'credited';
}

async function applyAction(
  change: Change,
  found: PaymentCase,
  action: PaymentAction,
): Promise<Outcome> {
  const { money, member } = found;
  switch (action.kind) {
    case 'credit':
      return credit(change, found);
    case 'ask-admin':
      await holdForAdmin(change, member, money, action);
      return (await isInLedger(change, money.id)) ? 'credited' : 'held';
    case 'reverse-refund':
      await removeFromBooks(change, member, await currentIdOf(change, money.id), 'refund');
      return 'returned';
    case 'reverse-chargeback':
      await openChargeback(change, found, action);
      return 'returned';
    case 'end-chargeback':
      return endChargeback(change, found, action.verdict);
    case 'note-attempt':
      return action.outcome;
  }
}

/** The member left the checkout believing that they had paid, so they must hear that they have not. */
async function tellOfLateDecline(change: Change, { payment, money, member, order }: PaymentCase) {
  if (!member || !order) return;
  const inReview = [...member.paymentsInReview, ...(member.anonymousCardsInReview ?? [])];
  if (!isDeclinedAfterReview(payment, inReview.includes(money.id))) return;
  await queueMail(change, money.id, member.email, {
    template: 'card-payment-declined',
    memberId: member.id,
    orderId: order.id,
    paymentId: payment.id,
  });
}

/**
 * Brings our books in line with a payment's current state, as fetched from the provider. It is the
 * only path from Mercado Pago to the ledger, and applying the same state again does nothing.
 */
export async function applyPayment(
  context: Context,
  payment: ProviderPayment,
  subscriptionId: string | null,
): Promise<void> {
  // Most notices are repeats. Telling so without a lock keeps them out of the queue.
  const lastApplied = await read(context, collections.cardPayments.doc(payment.id));
  if (!isNewerThanApplied(payment, lastApplied)) return;
  await transact({ ...context, caller: 'system' }, async (change) => {
    const found = await loadPaymentCase(change, payment, subscriptionId);
    if (!isNewerThanApplied(payment, found.lastApplied)) return;
    const action = actionFor(
      await withoutUnheardWin(change, found),
      found.lastApplied?.raised ?? null,
    );
    await recordPartialRefund(change, found);
    const outcome = await applyAction(change, found, action);
    const { member } = found;
    // A dispute that ends or a payment in review has no audit entry.
    change.movesTotals = true;
    const { status, updatedAt } = payment;
    change.set(collections.cardPayments, {
      ...stored(payment.id),
      memberId: member?.id ?? null,
      status,
      updatedAt,
      raised: 'raised' in action ? action.raised : null,
      ...(verdictOf(payment) === 'won' && { isWon: true }),
      ...(isInPesos(payment) && payment.fee !== null && { fee: payment.fee }),
    });
    followPayment(change, found.money.id);
    if (found.order)
      await recordAttempt(change, found.order.id, {
        paymentId: payment.id,
        outcome,
        detail: payment.detail,
      });
    await tellOfLateDecline(change, found);
    await trackReview(change, found, outcome === 'in-review');
  });
}
