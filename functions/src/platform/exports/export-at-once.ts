import {
  MAX_BYTES_IN_RESPONSE,
  MAX_RECORDS_AT_ONCE,
  MAX_RECORDS_IN_RESPONSE,
  TOO_LARGE_FOR_RESPONSE,
} from '@cobijo/domain/registry/exports/limits';
import type { TableName, TableParams } from '@cobijo/domain/registry/exports/tables';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { EXPORT_FORMATS, type ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { transact } from '../change';
import type { Context } from '../context';
import { noSuchFile } from '../files/download';
import { oneBuildAtATime } from '../files/memory-gate';
import { CONTENT_TYPES } from '../tables/table-file';
import { writeTable } from '../tables/write-table';
import { byKey, readTable, rowsIn, sizeOfTable, type Entry } from './read-table';
import { takeSnapshot } from './row-sources';
import { checkTableAccess, type Table, type TableExport } from './table';

const tooLarge = () => new Refusal('conflict', TOO_LARGE_FOR_RESPONSE);

async function* entriesInOrder(context: Context, table: Table): AsyncGenerator<Entry> {
  const waiting: Entry[][] = [];
  for await (const { entries } of readTable(context, table, await takeSnapshot(context))) {
    if (table.sortBy) waiting.push(entries);
    else yield* entries;
  }
  yield* waiting.flat().sort(byKey);
}

/** The whole file in memory. It is audited before it is handed over. */
export async function exportAtOnce(context: Context, table: Table, format: ExportFormat) {
  const counts = { records: 0, rows: 0 };
  const chunks: Uint8Array[] = [];
  let size = 0;
  const rows = rowsIn(entriesInOrder(context, table), counts);
  for await (const chunk of writeTable(format, table, rows)) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_BYTES_IN_RESPONSE) throw tooLarge();
  }
  await transact(context, (change) => {
    table.audit(change, { format, ...counts });
    return Promise.resolve();
  });
  return {
    contentType: CONTENT_TYPES[format],
    fileName: `${table.fileName}.${format}`,
    bytes: Buffer.concat(chunks),
    rows: counts.rows,
  };
}

/** For a route that answers with the file itself. It checks the caller, and stores nothing. */
export async function downloadTable<Name extends TableName>(
  context: Context,
  tableExport: TableExport<Name>,
  params: TableParams<Name>,
  askedFormat: string,
) {
  const format = EXPORT_FORMATS.find((each) => each === askedFormat);
  if (!format) throw noSuchFile();
  await checkTableAccess(context, tableExport, params);
  const table = await tableExport.open(context, params);
  const size = await sizeOfTable(context, table);
  if (size > MAX_RECORDS_IN_RESPONSE) throw tooLarge();
  const build = () => exportAtOnce(context, table, format);
  return size > MAX_RECORDS_AT_ONCE ? oneBuildAtATime(build) : build();
}
