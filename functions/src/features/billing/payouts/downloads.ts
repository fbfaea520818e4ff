import { buffer } from 'node:stream/consumers';
import type { payoutRoutes } from '@cobijo/domain/billing/payouts/downloads';
import { linesIn, sendingProblem } from '@cobijo/domain/billing/payouts/filing';
import { payoutTitle } from '@cobijo/domain/billing/payouts/labels';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { EXPORT_FORMATS, type ColumnHead } from '@cobijo/domain/shared/tables/columns';
import { dutyProblemsAmong } from '../../../core/stores/payers';
import { loadBatch, loadPayout } from '../../../core/stores/payout-store';
import { checkAccess } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import { noSuchFile, type Downloads } from '../../../platform/files/download';
import { CONTENT_TYPES } from '../../../platform/tables/table-file';
import { writeTable } from '../../../platform/tables/write-table';

/** It has no row of totals, which a bank would take for one more payment. */
const COLUMNS: ColumnHead[] = [
  { heading: 'Nombre', width: 36 },
  { heading: 'CUIT', width: 14 },
  { heading: 'CBU', width: 26 },
  { heading: 'Importe', width: 16, kind: 'money' },
  { heading: 'Referencia', width: 16 },
];

async function readLines(change: Change, batchId: string) {
  const batch = await loadBatch(change, batchId);
  const ids = linesIn(batch, 'sent').map(({ payoutId }) => payoutId);
  await change.prefetch(ids.map((id) => collections.payouts.doc(id)));
  const payouts = await Promise.all(ids.map((id) => loadPayout(change, id)));
  // A line that was only left out of the file would still be marked as paid with its batch.
  for (const payout of payouts) {
    const doubt = sendingProblem(payout);
    if (doubt)
      throw new Refusal(
        'conflict',
        `${payoutTitle(payout)}, de ${payout.name}: ${doubt}. Quítelo del lote para descargar el archivo.`,
      );
  }
  if (payouts.length === 0) throw new Refusal('conflict', 'Ese lote ya no tiene pagos por enviar.');
  const problem = payouts.map(await dutyProblemsAmong(change.context, payouts)).find(Boolean);
  if (problem) throw new Refusal('forbidden', problem);
  change.audit('payout-batch-downloaded', null, { batchId, code: batch.code });
  const rows = payouts.flatMap(({ account, amount, filed }) =>
    account && filed
      ? [[account.holderName, account.taxId, account.cbu, amount, filed.reference]]
      : [],
  );
  return { code: batch.code, rows };
}

export const payoutDownloads: Downloads<typeof payoutRoutes> = {
  // Never stored, since a kept copy would still have the lines that are paid by now.
  async paymentFile(context, batchId, wanted) {
    await checkAccess(context, 'money.manage');
    const format = EXPORT_FORMATS.find((each) => each === wanted);
    if (!format) throw noSuchFile();
    const { code, rows } = await transact(context, (change) => readLines(change, batchId));
    const bytes = await buffer(writeTable(format, { sheet: 'Pagos', columns: COLUMNS }, rows));
    return { contentType: CONTENT_TYPES[format], fileName: `pagos-${code}.${format}`, bytes };
  },
};
