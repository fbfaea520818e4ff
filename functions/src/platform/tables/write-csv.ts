import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { Cell, ColumnHead } from '@cobijo/domain/shared/tables/columns';
import { moneyCell } from '@cobijo/domain/shared/tables/money-cell';
import Papa from 'papaparse';
import { isDayText, type TableLayout } from './table-file';

/** Papa's own pattern misses a cell of several lines. A negative number stays a number. */
const FORMULA = /^(?!-\d+(?:,\d+)?$)(?:[\t\r]|\s*[=+\-@])/;

const linesOf = (rows: string[][]) =>
  `${Papa.unparse(rows, { delimiter: ';', newline: '\r\n', escapeFormulae: FORMULA })}\r\n`;

function textOf(cell: Cell, { kind }: ColumnHead): string {
  if (typeof cell === 'number')
    return kind === 'money' ? moneyCell(cell) : String(cell).replace('.', ',');
  return cell && kind === 'day' && isDayText(cell) ? formatDay(cell) : (cell ?? '');
}

/** As Excel reads it in Argentina. A `sep=` line would make it ignore the BOM and garble accents. */
export async function* writeCsv({ columns }: TableLayout, blocks: AsyncIterable<Cell[][]>) {
  yield Buffer.from(`\uFEFF${linesOf([columns.map(({ heading }) => heading)])}`);
  for await (const rows of blocks) {
    const texts = rows.map((row) => columns.map((column, at) => textOf(row[at] ?? null, column)));
    yield Buffer.from(linesOf(texts));
  }
}
