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

/** A date cell that is written as text with no zone, where Excel writes a number. */
const LOCAL_TIME = /\st="d"[^<>]{0,80}><(?:\w+:)?v>[\d-]{10}T[\d:.]+</;
const UTC_MIDNIGHT_HOUR = 21;

function cellOf({ t: type, v: value }: CellObject): Cell {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  if (type === 'e') return '#ERROR';
  return typeof value === 'string' || (typeof value === 'number' && Number.isFinite(value))
    ? value
    : '';
}

/** Goes by the cells that hold data, never by the sheet's range, which one stray cell makes huge. */
function rowsOf(sheet: WorkSheet, hasLocalTimes: boolean): Row[] {
  const filled = Object.keys(sheet)
    .filter((address) => !address.startsWith('!'))
    .map((address) => ({
      ...utils.decode_cell(address),
      cell: cellOf(sheet[address] as CellObject),
      value: (sheet[address] as CellObject).v,
    }))
    .filter(({ cell }) => cell !== '')
    .sort((a, b) => a.r - b.r || a.c - b.c);
  const used = [...new Set(filled.map(({ c }) => c))].sort((a, b) => a - b);
  const width = (used.findLast((column) => column < FIXED_COLUMNS) ?? -1) + 1;
  const far = new Map(
    used.filter((column) => column >= FIXED_COLUMNS).map((column, at) => [column, width + at]),
  );
  const rows = new Map<number, Row>();
  for (const { r, c, cell, value } of filled) {
    const row = rows.get(r) ?? { line: r + 1, cells: [] };
    const { cells } = row;
    while (cells.length < Math.min(far.get(c) ?? c, ALIGNED_COLUMNS)) cells.push('');
    if (hasLocalTimes && value instanceof Date && value.getUTCHours() >= UTC_MIDNIGHT_HOUR)
      (row.eveningCells ??= []).push(cells.length);
    cells.push(cell);
    rows.set(r, row);
  }
  return [...rows.values()];
}

/** The rows of every sheet. */
export function workbookRows(file: Uint8Array | string, hasLocalTimes = false): Sheets {
  try {
    const book = read(file, { ...OPTIONS, type: typeof file === 'string' ? 'string' : 'array' });
    // The library leaves out a sheet that it could not read.
    const sheets = book.SheetNames.map((name) => book.Sheets[name]).filter((sheet) => !!sheet);
    if (sheets.length < book.SheetNames.length) return reject('damaged');
    const calendar = book.Workbook?.WBProps?.date1904 ? { countsFrom1904: true } : {};
    return accept(
      sheets.map((sheet) => rowsOf(sheet, hasLocalTimes).map((row) => ({ ...row, ...calendar }))),
    );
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
    let hasLocalTimes = false;
    for (const [path, packed] of Object.entries(files)) {
      if (!/worksheets\/[^/]+\.xml$/.test(path)) continue;
      const xml = strFromU8(packed);
      hasLocalTimes ||= LOCAL_TIME.test(xml);
      // It would also make a cell of every place that a link covers, though that be a whole column.
      files[path] = strToU8(xml.replace(/<(\w+:)?hyperlink\s[^<>]*>/g, ''));
    }
    return workbookRows(zipSync(files, { level: 0 }), hasLocalTimes);
  } catch {
    return reject('damaged');
  }
}

/** The library skips a `<td/>` and joins a cell's parts, which would move a debit or alter an amount. */
const withPlainCells = (html: string) =>
  html
    .replace(/<(t[dh])(\s[^<>]*)?\/>/gi, '<$1$2></$1>')
    .replace(/<\/(?:div|p|li)>/gi, '<br>')
    .replace(/(?<=\d),?(?:<\/\w+>)?<sup\b[^<>]*>,?(\d\d)<\/sup>/gi, ',$1');

/** Excel's XML format, or a web page. A page's tables are one sheet: headings may have their own. */
export function markupRows(text: string): Sheets {
  if (/<(\w+:)?Workbook\b/.test(text)) return workbookRows(text.trimStart());
  const start = text.search(/<table\b/i);
  if (start < 0) return reject('no-table');
  const tables = workbookRows(withPlainCells(text.slice(start)));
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
