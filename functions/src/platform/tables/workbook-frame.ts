import type { ColumnHead } from '@cobijo/domain/shared/tables/columns';
import { strFromU8, unzipSync } from 'fflate';
import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import type { TableLayout } from './table-file';

const STYLES: Record<NonNullable<ColumnHead['kind']> | 'text', object> = {
  // The text format keeps a cell from turning into a formula when someone edits it.
  text: { format: '@' },
  link: { format: '@', textColor: '#0563C1' },
  day: { format: 'dd/mm/yyyy' },
  money: { format: '#,##0.00' },
  number: { format: 'General' },
};

export const sheetPath = (number: number) => `xl/worksheets/sheet${number}.xml`;
export const linksPath = (number: number) => `xl/worksheets/_rels/sheet${number}.xml.rels`;

/**
 * A workbook's files, with only the headings and one sample row on each sheet. The library holds
 * all of a workbook in memory, so it makes this frame and the rows are streamed into it.
 */
export async function workbookFrame({ sheet, columns }: TableLayout, sheets: number) {
  const data = [
    columns.map(({ heading }): Cell => ({ value: heading, fontWeight: 'bold' })),
    columns.map(({ kind }): Cell => ({ type: Number, value: 0, ...STYLES[kind ?? 'text'] })),
  ];
  const workbook = writeXlsxFile(
    Array.from({ length: sheets }, (_, at) => ({
      data,
      sheet: at === 0 ? sheet : `${sheet} (${at + 1})`,
      stickyRowsCount: 1,
      columns: columns.map(({ width }) => ({ width })),
    })),
  );
  const files = Object.entries(unzipSync(await workbook.toBuffer()));
  return new Map(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** What stands before and after a sheet's rows, and the style of each column. */
export function splitSheet(xml = '') {
  const [, head, sample, tail] = /^(.*)<row r="2">(.*)<\/row><\/sheetData>(.*)$/s.exec(xml) ?? [];
  if (!head || !sample || !tail) throw new Error('The frame of the workbook has no sample row');
  return { head, tail, styles: [...sample.matchAll(/ s="(\d+)"/g)].map(([style]) => style) };
}
