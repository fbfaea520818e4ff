import { quoteOnDayPaid } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { orderOnDayPaid } from '@cobijo/domain/billing/transfers/order-on-day-paid';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import type { StoredFile } from '@cobijo/domain/shared/files/stored-file';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { amountProblem } from '@cobijo/domain/shared/schema/amount';
import { loadCaller } from '../../../core/stores/member-store';
import { checkPayable, choiceOf, loadOwnOrder } from '../../../core/stores/order-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { acceptUpload, missingUpload } from '../../../platform/files/accept-upload';
import type { Operation } from '../../../platform/operation';
import { checkBuyer, checkNotLeaving } from '../orders/check-buyer';
import { checkCuilIsFree } from '../orders/check-cuil';
import { openOrder } from '../orders/open-order';
import { addTransfer, announceTransfer, reportMarkOf } from './add-transfer';
import { adoptAnonymousTransfer } from './adopt-anonymous-transfer';

type Report = OperationInput<'reportTransfer'>;

function repeats(report: Report, transfer: Transfer): boolean {
  const amount = readMoney(report.amount);
  return (
    transfer.status !== 'rechazada' &&
    transfer.bankReference === report.bankReference &&
    transfer.claimedPaidOn === report.paidOn &&
    amount.ok &&
    amount.value === transfer.amount
  );
}

/** The same transfer, if it was reported before. One already counted must not buy a second period. */
function findRepeat(transfers: Transfer[], report: Report): Transfer | undefined {
  const same = transfers.find((transfer) => repeats(report, transfer));
  if (same?.status === 'aprobada' && same.orderId !== report.orderId) {
    throw invalidField(
      'bankReference',
      'Ya aprobamos una transferencia con esa referencia, fecha y monto.',
    );
  }
  if (
    !same &&
    transfers.some(
      ({ status, orderId, isAnonymous }) =>
        status === 'pendiente' && orderId === report.orderId && !isAnonymous,
    )
  ) {
    throw new Refusal(
      'conflict',
      'Ya informó una transferencia para esta orden y la estamos revisando.',
    );
  }
  return same;
}

/** The order on screen or, if the money was right on its day and no longer is, one as of that day. */
async function orderFor(change: Change, member: Member, shown: Order, report: Report) {
  const { context, today } = change;
  const earlier =
    report.paidOn < today
      ? quoteOnDayPaid(shown, member.membership, await loadPriceList(context), report.paidOn, today)
      : null;
  const isOutdated =
    shown.status === 'replaced' ||
    earlier?.total !== shown.total ||
    earlier.termId !== shown.termId;
  if (
    earlier &&
    isOutdated &&
    shown.status !== 'paid' &&
    !amountProblem(report.amount, earlier.total)
  ) {
    checkBuyer(member, choiceOf(shown).planId, report.paidOn);
    return openOrder(change, member, earlier);
  }
  const order =
    report.paidOn > shown.lastDay
      ? orderOnDayPaid(shown, member.membership, await loadPriceList(context), report.paidOn)
      : shown;
  checkPayable(order, report.paidOn);
  if (order !== shown) checkBuyer(member, choiceOf(order).planId, report.paidOn);
  const problem = amountProblem(report.amount, shown.total);
  if (problem) throw invalidField('amount', problem);
  return order;
}

async function recordReport(change: Change, report: Report, receipt: StoredFile | null) {
  const uid = uidOf(change.context);
  const mark = collections.reservations.doc(reportMarkOf(uid, report));
  // An admin's screen is waiting, so a first report reads everything in one round trip.
  await change.prefetch([
    collections.members.doc(uid),
    collections.orders.doc(report.orderId),
    mark,
  ]);
  const member = await loadCaller(change);
  const shown = await loadOwnOrder(change, member, report.orderId);
  const mayRepeat = shown.transferCount > 0 || (await change.get(mark)) !== null;
  const repeat = mayRepeat && findRepeat(await change.list(queries.transfersOf(uid)), report);
  const isVouchedFor = repeat && repeat.isAnonymous && repeat.status === 'pendiente';
  if (repeat && !isVouchedFor) return { transferId: repeat.id };
  await checkCuilIsFree(change.context, member);
  checkNotLeaving(member, change.today);
  const order = await orderFor(change, member, shown, report);
  if (report.receiptUploadId && !receipt) throw missingUpload('receipt');
  const attached =
    receipt && report.receiptUploadId ? { ...receipt, id: report.receiptUploadId } : null;
  if (repeat) {
    await adoptAnonymousTransfer(change, repeat, order, attached);
    return { transferId: repeat.id };
  }

  const transfer = await addTransfer(change, member, order, {
    bankReference: report.bankReference,
    paidOn: report.paidOn,
    reportedOn: change.today,
    receipt: attached,
  });
  announceTransfer(change, member, transfer);
  return { transferId: transfer.id };
}

/** Records the customer's word that money was sent. It gives no cover and takes none away. */
export const reportTransfer: Operation<'reportTransfer'> = {
  access: 'customer',
  run(context, report) {
    const record = (receipt: StoredFile | null) =>
      transact(context, (change) => recordReport(change, report, receipt));
    return report.receiptUploadId
      ? acceptUpload(context, 'receipt', report.receiptUploadId, record)
      : record(null);
  },
};
