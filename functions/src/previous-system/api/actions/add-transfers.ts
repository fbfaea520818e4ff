import { setTimeout as pause } from 'node:timers/promises';
import { quoteForAnonymousReport } from '@cobijo/domain/billing/orders/anonymous-quote';
import type { ReceivedMoney } from '@cobijo/domain/billing/orders/order-hold-reason';
import { quoteForAmount } from '@cobijo/domain/billing/orders/quote-for-amount';
import { transferFormSchema } from '@cobijo/domain/billing/transfers/operations';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { email } from '@cobijo/domain/shared/schema/fields';
import { loadMember } from '../../../core/stores/member-store';
import { loadStandingOrders } from '../../../core/stores/order-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { checkCuilIsFree } from '../../../features/billing/orders/check-cuil';
import { anonymousOrderFor } from '../../../features/billing/orders/open-order';
import { addTransfer, announceTransfer } from '../../../features/billing/transfers/add-transfer';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { limitRate } from '../../../platform/rate-limit';
import { success, type Action } from '../action';
import { parseFields } from '../fields';
import { cannotTakePayment, customerIdOf, discreetly } from '../named-people';

const OLD_NAMES = {
  email: 'user_email',
  bankReference: 'n_referencia',
  amount: 'monto',
  paidOn: 'fecha_pago',
};

/** More than one, so that a stranger's false report does not shut out the member's own. */
const MAX_PENDING = 3;
const WAIT = { tries: 6, everyMs: 500 };

/** The old client may send this along with `Add_user`, without waiting for its answer. */
async function awaitCustomer(context: Context, address: string): Promise<string> {
  for (let tried = 0; tried < WAIT.tries; tried++) {
    if (tried > 0) await pause(WAIT.everyMs);
    const id = await customerIdOf(context, address);
    if (id) return id;
  }
  throw invalidField('email', 'El email no se encuentra registrado');
}

async function orderFor(change: Change, member: Member, money: ReceivedMoney, prices: PriceList) {
  const due = quoteForAnonymousReport(
    await loadStandingOrders(change, member),
    money,
    quoteForAmount(member, money, prices, change.today),
  );
  if (!due) throw cannotTakePayment(change.context);
  return anonymousOrderFor(change, member, due);
}

async function record(
  change: Change,
  memberId: string,
  report: ReceivedMoney & { bankReference: string },
  prices: PriceList,
): Promise<void> {
  const member = await loadMember(change, memberId);
  const isRepeat = (await change.list(queries.transfersOf(memberId))).some(
    ({ status, bankReference, claimedPaidOn, amount }) =>
      status !== 'rechazada' &&
      bankReference === report.bankReference &&
      claimedPaidOn === report.paidOn &&
      amount === report.amount,
  );
  if (isRepeat) return;
  await checkCuilIsFree(change.context, member);
  if ((member.anonymousTransferIds ?? []).length >= MAX_PENDING)
    throw cannotTakePayment(change.context);
  const order = await orderFor(change, member, report, prices);
  const details = { ...report, reportedOn: change.today, receipt: null, isAnonymous: true };
  announceTransfer(change, member, await addTransfer(change, member, order, details));
}

/** Needs no login, so it only ever makes a pending transfer, and answers the same for any amount. */
export const addTransfers: Action = {
  access: 'anyone',
  async run(context, { fields }) {
    const schema = transferFormSchema(context.today).shape({ email: email() });
    const sent = parseFields(schema, fields, OLD_NAMES);
    const amount = readMoney(sent.amount);
    if (!amount.ok || amount.value <= 0)
      throw invalidField('amount', 'El monto debe ser mayor que cero');
    await limitRate(context, 'anonymousPaymentsByEmail', sent.email);
    const memberId = await awaitCustomer(context, sent.email);
    const prices = await loadPriceList(context);
    const report = { bankReference: sent.bankReference, amount: amount.value, paidOn: sent.paidOn };
    await discreetly(
      context,
      transact(context, (change) => record(change, memberId, report, prices)),
    );
    return success();
  },
};
