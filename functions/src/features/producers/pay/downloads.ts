import { receiptIdOf } from '@cobijo/domain/producers/pay/cash';
import { producerPayRoutes } from '@cobijo/domain/producers/pay/downloads';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { callerMay, roleOf, uidOf } from '../../../platform/access';
import type { Context } from '../../../platform/context';
import { noSuchFile, pdf, type Downloads } from '../../../platform/files/download';
import { limitRate } from '../../../platform/rate-limit';
import { list, read } from '../../../platform/store';
import { readReceipt } from '../../billing/receipts/receipt';

/** About 50 pages. The month's spreadsheet has every line. */
const MAX_LINES = 2000;

/** Lets through that producer and treasury. A producer without access is shown no client. */
async function checkReader(context: Context, producerId: string) {
  const uid = uidOf(context);
  const isOwn = uid === producerId;
  if (!isOwn && !(await callerMay(context, 'money.manage'))) throw noSuchFile();
  await limitRate(context, 'producerExportsByUser', uid);
  return { seesClients: !isOwn || (await roleOf(context, uid)) === 'producer' };
}

async function downloadStatement(context: Context, producerId: string, statementId: string) {
  const { seesClients } = await checkReader(context, producerId);
  const statement = await read(
    context,
    collections.producerStatements(producerId).doc(statementId),
  );
  if (!statement) throw noSuchFile();
  const { kind, month, producer } = statement;
  const found =
    kind === 'month'
      ? await list(context, queries.commissionLinesIn(producerId, month), MAX_LINES + 1)
      : [];
  const lines = found
    .slice(0, MAX_LINES)
    .toSorted((a, b) => (a.paidOn + a.recordedAt).localeCompare(b.paidOn + b.recordedAt))
    .map((line) => (seesClients ? line : { ...line, holderName: 'Asegurado' }));
  const { renderStatement } = await import('./render-statement');
  const bytes = await renderStatement(statement, lines, found.length > MAX_LINES);
  return pdf(`liquidacion-${producer.dni}-${statement.id}`, bytes);
}

async function downloadCashReceipt(context: Context, producerId: string, number: string) {
  const { seesClients } = await checkReader(context, producerId);
  const taken = await read(context, collections.producerCash(producerId).doc(receiptIdOf(number)));
  const given = seesClients ? taken?.receipt : undefined;
  const receipt = given && (await readReceipt(context, given.paymentId));
  if (!receipt) throw noSuchFile();
  // The producer's copy: they know no CUIL, and no name once it is erased.
  const payment = { ...receipt.payment, holder: { name: given.holderName, cuil: '' } };
  const { renderPaymentReceipt } = await import('../../billing/receipts/render-payment-receipt');
  const bytes = await renderPaymentReceipt({ ...receipt, payment }, { showsCuil: false });
  return pdf(`recibo-${given.number}`, bytes);
}

export const producerPayDownloads: Downloads<typeof producerPayRoutes> = {
  producerStatement: downloadStatement,
  cashReceipt: downloadCashReceipt,
};
