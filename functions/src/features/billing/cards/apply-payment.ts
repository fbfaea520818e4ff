import { chargebackIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import {
  actionFor,
  approvalStepFor,
  isDeclinedAfterReview,
  isInPesos,
  isNewerThanApplied,
  type AdminQuestion,
  type PaymentAction,
} from '@cobijo/domain/billing/cards/payment-status';
import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { flagHeldReturnedTwice, flagReturnedTwice } from '../../../core/ledger/flag-returned-twice';
import {
  holdPayment,
  releaseHold,
  settleHold,
  type UnplacedMoney,
} from '../../../core/ledger/hold-payment';
import { payOrder } from '../../../core/ledger/pay-order';
import { returnPayment } from '../../../core/ledger/return-payment';
import { reverseInBooks } from '../../../core/ledger/reverse-payment';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { read, stored } from '../../../platform/store';
import { payInstalment } from './pay-instalment';
import { loadPaymentCase, type PaymentCase } from './payment-case';
import { recordAttempt } from './record-attempt';
import { recordPartialRefund } from './record-partial-refund';
import { trackReview } from './track-review';

type Outcome = CardAttempt['outcome'];

const isInLedger = async (change: Change, id: string) =>
  !!(await change.get(collections.ledger.doc(id)));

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

async function holdForAdmin(
  change: Change,
  member: Member | null,
  money: UnplacedMoney,
  { hold }: AdminQuestion,
): Promise<void> {
  if (!hold) return;
  const isCredited = await isInLedger(change, money.id);
  await holdPayment(change, member, { ...money, amount: hold.amount }, hold.reason, isCredited);
}

/** Takes money that went back to its payer out of our books, whether it was held or credited. */
async function removeFromBooks(
  change: Change,
  payer: Member | null,
  id: string,
  reason: 'refund' | 'chargeback',
) {
  const held = await change.get(collections.heldPayments.doc(id));
  if (held?.status === 'open') {
    await releaseHold(change, held, 'refunded');
    if (reason === 'refund') change.audit('held-payment-refund', held.memberId, { paymentId: id });
  }
  const entry = await change.get(collections.ledger.doc(id));
  if (held) await flagHeldReturnedTwice(change, payer, held);
  if (entry && payer) await flagReturnedTwice(change, payer, entry);
  if (entry) await (payer ? returnPayment : reverseInBooks)(change, entry, reason);
}

async function applyAction(
  change: Change,
  found: PaymentCase,
  action: PaymentAction,
): Promise<Outcome> {
  const { money, member } = found;
  const wonBackId = chargebackIdOf(money.id);
  switch (action.kind) {
    case 'credit':
      return credit(change, found);
    case 'ask-admin':
      await holdForAdmin(change, member, money, action);
      return (await isInLedger(change, money.id)) ? 'credited' : 'held';
    case 'reverse-refund': {
      const id = (await isInLedger(change, wonBackId)) ? wonBackId : money.id;
      await removeFromBooks(change, member, id, 'refund');
      return 'returned';
    }
    case 'reverse-chargeback': {
      const entry = await change.get(collections.ledger.doc(money.id));
      const refundedBefore = entry && action.hold ? entry.amount - action.hold.amount : 0;
      const taken = {
        ...money,
        id: wonBackId,
        replaces: money.id,
        ...(refundedBefore > 0 && { refundedBefore }),
      };
      await holdForAdmin(change, member, taken, action);
      await removeFromBooks(change, member, money.id, 'chargeback');
      return 'returned';
    }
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
    const action = actionFor(payment, found.lastApplied?.raised ?? null);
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
    });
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
