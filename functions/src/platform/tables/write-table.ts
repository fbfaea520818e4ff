import type { Cell, ExportFormat } from '@cobijo/domain/shared/tables/columns';
import type { Rows, TableLayout } from './table-file';

/** Fixed, because the compressed bytes depend on where the rows are cut. */
const ROWS_PER_BLOCK = 200;

async function* blocksOf({ columns }: TableLayout, rows: Rows): AsyncGenerator<Cell[][]> {
  const totals = columns.map(({ isTotalled }): number | null => (isTotalled ? 0 : null));
  let block: Cell[][] = [];
  for await (const row of rows) {
    totals.forEach((total, at) => {
      if (total !== null) totals[at] = total + Number(row[at] ?? 0);
    });
    if (block.push(row) < ROWS_PER_BLOCK) continue;
    yield block;
    block = [];
  }
  if (totals.some((total) => total !== null))
    block.push([totals[0] ?? 'Total', ...totals.slice(1)]);
  if (block.length > 0) yield block;
}

/**
 * The one writer of tables. It takes rows only as fast as its bytes are taken, and the same rows
 * always give the same bytes.
 */
export async function* writeTable(
  format: ExportFormat,
  layout: TableLayout,
  rows: Rows,
): AsyncGenerator<Uint8Array> {
  const write =
    format === 'csv'
      ? (await import('./write-csv')).writeCsv
      : (await import('./write-xlsx')).writeXlsx;
  yield* write(layout, blocksOf(layout, rows));
}
