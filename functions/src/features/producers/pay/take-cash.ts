import { SAME_PAYMENT_DAYS } from '@cobijo/domain/billing/bank-statements/past-payments';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import type { Quote } from '@cobijo/domain/billing/orders/quote';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { ceilingProblem, nextReceiptNumber } from '@cobijo/domain/producers/pay/cash';
import { cashQuote, CLIENT_NOT_READY, quoteKeyOf } from '@cobijo/domain/producers/pay/cash-quote';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { daysBetween } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { creditPayment } from '../../../core/ledger/credit-payment';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadOpenOrder } from '../../../core/stores/order-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import { reservationPath, reserve } from '../../../core/stores/reservations';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { notTheirClient } from '../list-client-payments';
import { aboutProducer, loadProducer } from '../producer-store';

/** What the caller may take from a client. It locks their balance, so the ceiling holds under two at once. */
async function loadOffer(change: Change, memberId: string, prices: PriceList) {
  const producerId = uidOf(change.context);
  const balance = await loadBalance(change, producerId);
  const member = await change.get(collections.members.doc(memberId));
  if (member?.producer?.id !== producerId) throw notTheirClient();
  const due = cashQuote(member, await loadOpenOrder(change, member), prices, change.today);
  if (!due.ok) throw new Refusal('conflict', due.error);
  const cuilHolder = await change.get(reservationPath('cuil', member.cuil));
  if (cuilHolder && cuilHolder.memberId !== memberId)
    throw new Refusal('conflict', CLIENT_NOT_READY);
  const problem = ceilingProblem(balance, due.value.total);
  if (problem) throw new Refusal('conflict', problem);
  return { balance, member, due: due.value };
}

async function equalPaymentDay(change: Change, member: Member, { total }: Quote) {
  const equal = (await loadLedger(change, member)).findLast(
    ({ id, kind, amount, paidOn }) =>
      kind === 'payment' &&
      amount === total &&
      daysBetween(paidOn, change.today) <= SAME_PAYMENT_DAYS &&
      !member.ledgerIds.includes(reversalIdOf(id)),
  );
  return equal?.paidOn ?? null;
}

export const quoteCash: Operation<'quoteCash'> = {
  access: 'producer',
  async run(context, { memberId }) {
    await limitRate(context, 'cashCallsByUser', uidOf(context));
    const prices = await loadPriceList(context);
    return transact(context, async (change) => {
      const { member, due } = await loadOffer(change, memberId, prices);
      const equalPaymentOn = await equalPaymentDay(change, member, due);
      return { total: due.total, periods: due.periods, quoteKey: quoteKeyOf(due), equalPaymentOn };
    });
  },
};

async function take(change: Change, input: OperationInput<'takeCash'>, prices: PriceList) {
  const { requestId, memberId, quoteKey } = input;
  const producer = await loadProducer(change, uidOf(change.context));
  const paymentId = `cash-${requestId}`;
  const earlier = await change.get(collections.ledger.doc(paymentId));
  if (earlier) {
    const { collectedBy, amount, paidOn } = earlier;
    if (collectedBy?.producerId !== producer.id || earlier.memberId !== memberId)
      throw new Refusal('conflict', 'Ese cobro ya se usó. Cierre la ventana y empiece de nuevo.');
    return { paymentId, receiptNumber: collectedBy.receiptNumber, amount, paidOn };
  }

  const { balance, member, due } = await loadOffer(change, memberId, prices);
  if (quoteKeyOf(due) !== quoteKey)
    throw new Refusal(
      'conflict',
      'No registramos el cobro: lo que debe su cliente cambió mientras lo miraba. Cierre la ventana y ábrala de nuevo.',
    );
  await reserve(change, 'cuil', member.cuil, memberId);
  const [receiptNumber, amount, paidOn] = [nextReceiptNumber(balance), due.total, change.today];
  await updateBalance(change, producer.id, { receiptsGiven: balance.receiptsGiven + 1 });
  const collectedBy = { producerId: producer.id, name: fullName(producer), receiptNumber };
  const money = { id: paymentId, amount, paidOn, collectedBy, orderId: null, provider: null };
  await creditPayment(change, memberId, { ...money, method: 'manual', channel: 'cash' }, due);
  const details = { ...aboutProducer(producer), paymentId, receiptNumber, amount };
  change.audit('cash-taken', memberId, details);
  await queueMail(change, paymentId, member.email, {
    template: 'payment-receipt',
    memberId,
    paymentId,
  });
  return { paymentId, receiptNumber, amount, paidOn };
}

/** The day is always today and the amount is the server's, so a producer can choose neither. */
export const takeCash: Operation<'takeCash'> = {
  access: 'producer',
  async run(context, input) {
    await limitRate(context, 'cashCallsByUser', uidOf(context));
    const prices = await loadPriceList(context);
    return transact(context, (change) => take(change, input, prices));
  },
};
