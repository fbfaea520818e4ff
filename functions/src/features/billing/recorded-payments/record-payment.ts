import { pastPayments } from '@cobijo/domain/billing/bank-statements/past-payments';
import { settlementFor } from '@cobijo/domain/billing/held-payments/settlement';
import { equalPaymentWarning } from '@cobijo/domain/billing/recorded-payments/equal-payment';
import { repeatRefusal } from '@cobijo/domain/billing/transfers/repeat-check';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMoney } from '@cobijo/domain/shared/money';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { creditPayment } from '../../../core/ledger/credit-payment';
import type { IncomingMoney } from '../../../core/ledger/incoming-money';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { reserve } from '../../../core/stores/reservations';
import { lockingReader } from '../../../core/stores/statement-reader';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';

type Input = OperationInput<'recordPayment'>;

function moneyIn({ requestId, amount, paidOn, channel }: Input): IncomingMoney {
  const reading = readMoney(amount);
  if (!reading.ok || reading.value <= 0)
    throw invalidField('amount', 'El monto debe ser mayor que cero');
  const id = `manual-${requestId}`;
  return {
    id,
    method: 'manual',
    channel,
    orderId: null,
    amount: reading.value,
    paidOn,
    provider: null,
  };
}

async function isRecorded(
  change: Change,
  memberId: string,
  money: IncomingMoney,
): Promise<boolean> {
  const entry = await change.get(collections.ledger.doc(money.id));
  if (!entry) return false;
  if (entry.memberId === memberId && entry.amount === money.amount && entry.paidOn === money.paidOn)
    return true;
  throw new Refusal(
    'conflict',
    `Este pago ya quedó registrado, por ${formatMoney(entry.amount)}. Si no es correcto, anúlelo y regístrelo de nuevo.`,
  );
}

/** The member is locked by now, so of two admins who record the same cash, the second is refused. */
async function refuseEqualPayment(change: Change, member: Member, money: IncomingMoney) {
  const ledger = await loadLedger(change, member);
  const held = await lockingReader(change).list(queries.heldPaymentsOfAny([member.id]));
  const warning = equalPaymentWarning(money, pastPayments(ledger, held, []));
  if (warning) throw repeatRefusal(warning);
}

async function record(change: Change, input: Input, money: IncomingMoney, prices: PriceList) {
  const { memberId, planId, billing, note } = input;
  const member = await loadMember(change, memberId);
  if (await isRecorded(change, memberId, money)) return;
  // It is most likely this same money, which would then count twice.
  if (member.membership.inReview)
    throw new Refusal('conflict', 'El titular tiene un pago en revisión. Resuélvalo primero.');
  if (input.checksRepeat && !input.confirmsRepeat) await refuseEqualPayment(change, member, money);
  const settlement = settlementFor(money, member, { planId, billing }, prices, change.today);
  if (!settlement.ok) throw new Refusal('conflict', settlement.error);
  const { difference } = settlement.value;
  if (difference < 0 && !input.acceptsShortfall)
    throw invalidField('amount', `Faltan ${formatMoney(-difference)} para completar una cuota`);
  if (member.cuil && !(await reserve(change, 'cuil', member.cuil, memberId)))
    throw new Refusal('conflict', 'El CUIL ya pertenece a otro titular. Corríjalo primero.');

  await creditPayment(change, member.id, money, settlement.value);
  const { id: paymentId, amount } = money;
  change.audit('payment-recorded', memberId, { paymentId, amount, difference, note });
  await queueMail(change, paymentId, member.email, {
    template: 'payment-receipt',
    memberId,
    paymentId,
  });
}

/** Enters money that reached us by some way of its own, such as cash at the office. */
export const recordPayment: Operation<'recordPayment'> = {
  access: 'money.manage',
  async run(context, input) {
    const money = moneyIn(input);
    const prices = await loadPriceList(context);
    await transact(context, (change) => record(change, input, money, prices));
    return { paymentId: money.id };
  },
};
