import { read, utils, type CellObject, type WorkSheet } from '@e965/xlsx';
import { decodeHTML } from 'entities/decode';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { accept, reject, type Reading } from '../reading';
import type { Cell, Row } from './rows';

export type WorkbookProblem = 'too-large' | 'damaged' | 'password' | 'no-table';
type Sheets = Reading<Row[][], WorkbookProblem>;

/** Well above what the most rows that we accept take up. */
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;

/** Up to here an empty column keeps its place, which a remembered layout counts on. */
const FIXED_COLUMNS = 100;
/** Past here a row's cells simply follow one another. */
const ALIGNED_COLUMNS = 300;

/** `raw` leaves `49.000` and `03/04` as text, and `UTC` keeps the machine's zone out of dates. */
const OPTIONS = {
  raw: true,
  cellDates: true,
  UTC: true,
  dense: false,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
};

function cellOf({ t: type, v: value }: CellObject): Cell {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  if (type === 'e') return '#ERROR';
  return typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value))
    ? value
    : '';
}

/** Goes by the cells that hold data, never by the sheet's range, which one stray cell makes huge. */
function rowsOf(sheet: WorkSheet): Row[] {
  const filled = Object.keys(sheet)
    .filter((address) => !address.startsWith('!'))
    .map((address) => ({
      ...utils.decode_cell(address),
      cell: cellOf(sheet[address] as CellObject),
    }))
    .filter(({ cell }) => cell !== '')
    .sort((a, b) => a.r - b.r || a.c - b.c);
  const used = [...new Set(filled.map(({ c }) => c))].sort((a, b) => a - b);
  const width = (used.findLast((column) => column < FIXED_COLUMNS) ?? -1) + 1;
  const far = new Map(
    used.filter((column) => column >= FIXED_COLUMNS).map((column, at) => [column, width + at]),
  );
  const rows = new Map<number, Cell[]>();
  for (const { r, c, cell } of filled) {
    const cells = rows.get(r) ?? [];
    while (cells.length < Math.min(far.get(c) ?? c, ALIGNED_COLUMNS)) cells.push('');
    cells.push(cell);
    rows.set(r, cells);
  }
  return [...rows].map(([at, cells]) => ({ line: at + 1, cells }));
}

/** The rows of every sheet. */
export function workbookRows(file: Uint8Array | string): Sheets {
  try {
    const book = read(file, { ...OPTIONS, type: typeof file === 'string' ? 'string' : 'array' });
    // The library leaves out a sheet that it could not read.
    const sheets = book.SheetNames.map((name) => book.Sheets[name]).filter((sheet) => !!sheet);
    if (sheets.length < book.SheetNames.length) return reject('damaged');
    const calendar = book.Workbook?.WBProps?.date1904 ? { countsFrom1904: true } : {};
    return accept(sheets.map((sheet) => rowsOf(sheet).map((row) => ({ ...row, ...calendar }))));
  } catch (error) {
    return reject(/password|encrypt/i.test(String(error)) ? 'password' : 'damaged');
  }
}

/** The library would inflate without limit, so it gets an archive that is already unpacked. */
export function zippedRows(bytes: Uint8Array): Sheets {
  try {
    let size = 0;
    const files = unzipSync(bytes, {
      filter: ({ originalSize }) => (size += originalSize) <= MAX_UNPACKED_BYTES,
    });
    if (size > MAX_UNPACKED_BYTES) return reject('too-large');
    // It would also make a cell of every place that a link covers, though that be a whole column.
    for (const [path, xml] of Object.entries(files)) {
      if (/worksheets\/[^/]+\.xml$/.test(path))
        files[path] = strToU8(strFromU8(xml).replace(/<(\w+:)?hyperlink\s[^<>]*>/g, ''));
    }
    return workbookRows(zipSync(files, { level: 0 }));
  } catch {
    return reject('damaged');
  }
}

/** Excel's XML format, or a web page. A page's tables are one sheet: headings may have their own. */
export function markupRows(text: string): Sheets {
  if (/<(\w+:)?Workbook\b/.test(text)) return workbookRows(text.trimStart());
  const start = text.search(/<table\b/i);
  if (start < 0) return reject('no-table');
  const tables = workbookRows(text.slice(start));
  if (!tables.ok) return tables;
  let above = 0;
  const rows = tables.value.flatMap((table) => {
    const offset = above;
    above += table.at(-1)?.line ?? 0;
    return table.map(({ line, cells }) => ({
      line: offset + line,
      cells: cells.map((cell) => decodeHTML(String(cell))),
    }));
  });
  return accept([rows]);
}
