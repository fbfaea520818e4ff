import {
  goesBackToCard,
  isChargeback,
  isForeign,
  type HeldPayment,
} from '@cobijo/domain/billing/held-payments/records';
import { overchargeTransferred } from '@cobijo/domain/billing/ledger/partial-refunds';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { paidByHand } from '@cobijo/domain/rights/requests/refund-task';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { releaseHold } from '../../../core/ledger/hold-payment';
import { loadPaymentWithRefunds } from '../../../core/ledger/load-partial-refunds';
import { returnPayment } from '../../../core/ledger/return-payment';
import { loadPriceList } from '../../../core/stores/price-list';
import { checkNoneInFile, payRefundPayouts } from '../../../core/stores/refund-guards';
import { loadDueRefunds, loadRefundParts } from '../../../core/stores/refund-payouts';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { whileWaiting } from '../../../platform/mercadopago/gateway';
import type { Operation } from '../../../platform/operation';
import { read } from '../../../platform/store';
import { recheckBeforeCredit } from '../cards/recheck-cases';
import { creditHeldPayment } from './credit-held-payment';
import { refundHeldCard, scheduleHeldRefund } from './refund-held-card';
import {
  checkMaySettleByHand,
  closeAsTransferred,
  reviewRefundAfterOvercharge,
  type Decision,
} from './settle-by-hand';

const RESULT = { credit: 'credited', refund: 'refunded', dismiss: 'dismissed' } as const;

/** For the admin who is waiting. A refund that is made, or on its way, needs no words. */
async function refundByProvider(context: Context, held: HeldPayment): Promise<void> {
  const outcome = await whileWaiting(refundHeldCard(context, held));
  if (outcome === 'refused')
    throw new Refusal(
      'conflict',
      'Mercado Pago no aceptó la devolución. Solo devuelve pagos de hasta 180 días y con saldo suficiente. Puede devolverlo por transferencia.',
    );
  if (outcome === 'unconfirmed')
    throw new Refusal(
      'unavailable',
      'Mercado Pago no confirmó la devolución. Se reintenta sola: no la pague por otro medio mientras tanto.',
    );
}

/** A chargeback that was credited as won, and then went to the payer after all. */
async function reverseCreditedChargeback(change: Change, { id }: HeldPayment): Promise<void> {
  const entry = await change.get(collections.ledger.doc(id));
  if (entry) await returnPayment(change, entry, 'chargeback');
}

/** Mercado Pago would return all that is left, of which an ending's refund has paid a part. */
async function checkNotRefundedByHand(change: Change, { id, isCredited }: HeldPayment) {
  const entry = isCredited ? await change.get(collections.ledger.doc(id)) : null;
  const task =
    entry && (await change.get(collections.requests.doc(refundIdOf(entry.memberId, entry.termId))));
  if (!task || paidByHand(task) === 0) return;
  throw new Refusal(
    'conflict',
    'Ya se pagó el reintegro por la baja de esta póliza. Cierre el caso, para no devolver el dinero dos veces.',
  );
}

/** Mercado Pago would return the overcharge too, which has gone back at the bank. */
async function checkOverchargeNotTransferred(change: Change, { id, memberId }: HeldPayment) {
  const member = memberId && (await change.get(collections.members.doc(memberId)));
  const payment = member && (await loadPaymentWithRefunds(change, member, id));
  if (!payment || overchargeTransferred(payment) === 0) return;
  throw new Refusal(
    'conflict',
    'Lo que pagó de más ya se devolvió por el banco, y Mercado Pago lo devolvería otra vez. Cierre el caso.',
  );
}

/** Does all that needs no provider, and gives the held payment that is left for it to refund. */
async function decide(context: Context, decision: Decision): Promise<HeldPayment | null> {
  const { heldPaymentId, action, note } = decision;
  const prices = await loadPriceList(context);
  return transact(context, async (change) => {
    const held = await change.get(collections.heldPayments.doc(heldPaymentId));
    if (!held) throw new Refusal('not-found', 'No encontramos ese pago.');
    if (held.reason === 'own-payment' && action !== 'dismiss')
      throw new Refusal(
        'conflict',
        'Ese pago no es un cobro: lo hizo nuestra cuenta de Mercado Pago.',
      );
    if (held.status === RESULT[action]) return null;
    if (held.status !== 'open')
      throw new Refusal('conflict', 'Ese pago ya fue resuelto de otra manera.');
    if (action === 'refund' && isChargeback(held) && !held.isCredited) {
      throw new Refusal('conflict', 'Un contracargo no se devuelve: el banco ya retiró el dinero.');
    }
    if (action === 'refund' && held.reason === 'undercharged')
      throw new Refusal('conflict', 'No hay nada que devolver: se cobró de menos.');
    if (action === 'refund' && held.reason === 'returned-twice')
      throw new Refusal('conflict', 'No hay nada que devolver: ya se devolvió de más.');
    // What they repaid was never in the books, so neither is giving it back.
    if (action === 'refund' && held.reason === 'won-after-repayment')
      throw new Refusal(
        'conflict',
        'Si lo había reintegrado, devuélvalo por el banco y cierre el caso.',
      );
    if (action === 'refund' && goesBackToCard(held) && !decision.byBank) {
      await checkNotRefundedByHand(change, held);
      await checkOverchargeNotTransferred(change, held);
      // A payment that gives cover may be behind any of its member's refunds.
      const { isCredited, memberId } = held;
      checkNoneInFile(
        await (isCredited && memberId
          ? loadDueRefunds(change, memberId)
          : loadRefundParts(change, held.id)),
      );
      // It is logged as made only once Mercado Pago shows the payment as refunded.
      change.audit('held-payment-refund-asked', held.memberId, { paymentId: held.id, note });
      return scheduleHeldRefund(change, held);
    }
    await checkMaySettleByHand(change, held, decision);
    if (action !== 'refund') checkNoneInFile(await loadRefundParts(change, held.id));
    change.audit(`held-payment-${action}`, held.memberId, { paymentId: held.id, note });
    if (action === 'refund' && !isChargeback(held)) {
      const isTold =
        !isForeign(held) &&
        (await payRefundPayouts(change, { of: 'held', id: held.id }, held.amount));
      await closeAsTransferred(change, held, isTold);
      return null;
    }
    if (action === 'refund') await reverseCreditedChargeback(change, held);
    if (action === 'credit') await creditHeldPayment(change, held, decision, prices);
    else await releaseHold(change, held, RESULT[action]);
    await reviewRefundAfterOvercharge(change, held);
    return null;
  });
}

/** An admin's decision on held money. Refunding a transfer records what was done at the bank. */
export const settleHeldPayment: Operation<'settleHeldPayment'> = {
  access: 'money.manage',
  async run(context, decision) {
    if (decision.action === 'credit') await recheckBeforeCredit(context, decision.heldPaymentId);
    const toRefund = await decide(context, decision);
    if (toRefund) await refundByProvider(context, toRefund);
    const held = await read(context, collections.heldPayments.doc(decision.heldPaymentId));
    return { status: held?.status ?? 'open' };
  },
};
