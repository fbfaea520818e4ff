import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { holdPayment, settleHold } from '../../../core/ledger/hold-payment';
import { payOrder } from '../../../core/ledger/pay-order';
import { reverseInBooks, reversePayment } from '../../../core/ledger/reverse-payment';
import { markInReview } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { ProviderPayment } from '../../../platform/mercadopago/responses';
import { read, stored } from '../../../platform/store';
import { payInstalment } from './pay-instalment';
import { isNews, loadCase, type PaymentCase } from './payment-case';
import { recordAttempt } from './record-attempt';

interface Applied {
  outcome: CardAttempt['outcome'];
  raised?: string;
}

/** Won back from the bank, a charged-back payment is new money under an id of its own. */
const chargebackIdOf = (ledgerId: string) => `${ledgerId}-chargeback`;

async function place(
  change: Change,
  { payment, money, member, order, subscription }: PaymentCase,
): Promise<HoldReason | null> {
  const isInPesos = payment.currency === 'ARS';
  if (member && isInPesos && order) return payOrder(change, order, money);
  if (member && isInPesos && subscription)
    return payInstalment(change, member, subscription, money);
  const holdReason = isInPesos ? 'no-order' : 'wrong-currency';
  holdPayment(change, member, money, holdReason);
  return holdReason;
}

async function applyApproval(change: Change, found: PaymentCase): Promise<Applied> {
  const { money, member } = found;
  const held = await change.get(collections.heldPayments.doc(money.id));
  const endsDispute = held?.status === 'open' && held.reason === 'dispute';
  if (await change.get(collections.ledger.doc(money.id))) {
    if (endsDispute) settleHold(change, held, 'credited');
    return { outcome: 'credited' };
  }
  if (held && !endsDispute) return { outcome: 'held' };

  const holdReason = await place(change, found);
  if (holdReason || !member) return { outcome: 'held' };
  if (held) settleHold(change, held, 'credited');
  const { id: memberId, email } = member;
  await queueMail(change, money.id, email, {
    template: 'payment-receipt',
    memberId,
    paymentId: money.id,
  });
  return { outcome: 'credited' };
}

/** Leaves cover as it is and asks an admin, once for each piece of trouble. */
async function applyTrouble(
  change: Change,
  found: PaymentCase,
  reason: HoldReason,
): Promise<Applied> {
  const { payment, money, member, known } = found;
  const isCredited = !!(await change.get(collections.ledger.doc(money.id)));
  const raised = `${reason}:${payment.refunded}`;
  if (known?.raised !== raised) {
    holdPayment(
      change,
      member,
      { ...money, amount: payment.amount - payment.refunded },
      // Any other reason would let an admin credit it as pesos.
      payment.currency === 'ARS' ? reason : 'wrong-currency',
      isCredited,
    );
  }
  return { outcome: isCredited ? 'credited' : 'held', raised };
}

async function takeBack(
  change: Change,
  payer: Member | null,
  id: string,
  reason: 'refund' | 'chargeback',
) {
  const held = await change.get(collections.heldPayments.doc(id));
  if (held?.status === 'open') settleHold(change, held, 'refunded');
  const entry = await change.get(collections.ledger.doc(id));
  if (entry) await (payer ? reversePayment : reverseInBooks)(change, entry, reason);
}

async function applyRefund(change: Change, { member, money }: PaymentCase): Promise<Applied> {
  const wasWonBack = await change.get(collections.ledger.doc(chargebackIdOf(money.id)));
  const id = wasWonBack ? wasWonBack.id : money.id;
  await takeBack(change, member, id, 'refund');
  return { outcome: 'returned' };
}

/** The provider does not say clearly who keeps the money in the end, so an admin is asked too. */
async function applyChargeback(
  change: Change,
  { payment, money, member, known }: PaymentCase,
): Promise<Applied> {
  const raised = `chargeback:${payment.detail}`;
  const id = chargebackIdOf(money.id);
  if (known?.raised !== raised) {
    holdPayment(
      change,
      member,
      { ...money, id, replaces: money.id },
      payment.currency === 'ARS' ? 'chargeback' : 'foreign-chargeback',
      !!(await change.get(collections.ledger.doc(id))),
    );
  }
  await takeBack(change, member, money.id, 'chargeback');
  return { outcome: 'returned', raised };
}

function applyStatus(change: Change, found: PaymentCase): Promise<Applied> | Applied {
  const { payment, known } = found;
  switch (payment.status) {
    case 'approved':
      if (known?.raised?.startsWith('chargeback')) return applyChargeback(change, found);
      return payment.refunded > 0
        ? applyTrouble(change, found, 'partial-refund')
        : applyApproval(change, found);
    case 'in_mediation':
      return applyTrouble(change, found, 'dispute');
    case 'refunded':
      return applyRefund(change, found);
    case 'charged_back':
      return applyChargeback(change, found);
    case 'rejected':
    case 'cancelled':
      return { outcome: 'declined' };
    default:
      // A bank's check that the payer walked away from must not stop them from trying again.
      return { outcome: payment.detail === 'pending_challenge' ? 'declined' : 'in-review' };
  }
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
  if (!isNews(await read(context, collections.cardPayments.doc(payment.id)), payment)) return;
  await transact({ ...context, caller: 'system' }, async (change) => {
    const found = await loadCase(change, payment, subscriptionId);
    if (!isNews(found.known, payment)) return;
    const { outcome, raised = null } = await applyStatus(change, found);
    const { member } = found;
    // A dispute that ends or a payment in review has no audit entry.
    change.movesTotals = true;
    const { status, updatedAt } = payment;
    change.set(collections.cardPayments, {
      ...stored(payment.id),
      memberId: member?.id ?? null,
      status,
      updatedAt,
      raised,
    });
    if (found.order)
      await recordAttempt(change, found.order.id, {
        paymentId: payment.id,
        outcome,
        detail: payment.detail,
      });
    if (member) await markInReview(change, member.id, found.money.id, outcome === 'in-review');
  });
}
