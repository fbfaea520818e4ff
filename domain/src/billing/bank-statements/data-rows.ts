import { fold } from '../../shared/identifiers/search-keys';
import { readAmount } from '../../shared/tables/read-amount';
import { readBankDay } from '../../shared/tables/read-bank-day';
import { dateCellAt, type Cell, type Row } from '../../shared/tables/rows';
import { codesIn, cuilsIn, withoutCuil } from './clues';
import { formerRolesByName } from './former-headings';
import { netColumnsOf } from './headings';
import type { ColumnRole } from './column-roles';
import { guessRoles, rolesOfHeader, rolesProblem, signatureOf, type Layout } from './layout';
import { namesDollarAccount, pageTextTest } from './page-text';

/** What a table repeats about the account's own holder, under headings that do not say so. */
export interface AccountHolder {
  columns: number[];
  /** The columns that another download of this account could show to be its holder's. */
  candidates: number[];
  /** Set when it stands among the words of every row. */
  cuit?: string;
}

/** What a row of headings says about the rows beneath it. */
export interface Header {
  row: Row;
  names: string[];
  roles: ColumnRole[];
  net: ReturnType<typeof netColumnsOf>;
  /** The ways in which release 1.0.0 may have read them. */
  formerRoles: ColumnRole[][];
  own?: AccountHolder;
  /** The titles above it name an account in dollars. */
  isInDollars?: boolean;
  /** Where its rows say which way the money went, in a table whose amounts have no sign. */
  outgoingMarks?: { at: number; mark: RegExp }[];
}

export interface DataRow extends Row {
  header: Header;
  /** Words from the undated rows that carry on its description. */
  continued?: string[];
}

const FIGURES = ['day', 'amount', 'debit', 'balance'] as const;
const MAX_CONTINUED = 6;
const MAX_CONTINUED_LENGTH = 120;

const roleAt = ({ roles, own }: Header, at: number): ColumnRole =>
  own?.columns.includes(at) ? 'ignored' : (roles[at] ?? 'text');

export const cellsOf = ({ cells, header }: DataRow, role: ColumnRole): Cell[] =>
  cells.filter((cell, at) => cell !== '' && roleAt(header, at) === role);

export const cellOf = (row: DataRow, role: ColumnRole): Cell => cellsOf(row, role)[0] ?? '';

/** Under no heading, only a CUIL, a code or what could be a name counts. A balance or an "ok" does not. */
function namesSomeone(cell: Cell): boolean {
  const text = String(cell);
  if (/^(saldo|total)/.test(fold(text))) return false;
  return cuilsIn(text).length + codesIn(text).length > 0 || /\p{L}{2},? \p{L}{2}/u.test(text);
}

/** The cells that may say who paid. */
export function wordsOf({ cells, header }: DataRow): Cell[] {
  return cells.filter((cell, at) => {
    const role = roleAt(header, at);
    if (cell === '' || (role !== 'text' && role !== 'payer')) return false;
    return role === 'payer' || !!header.names[at] || namesSomeone(cell);
  });
}

/** All that a row says in words. */
export function descriptionOf(row: DataRow): string {
  const text = [...wordsOf(row), ...(row.continued ?? [])].join(' · ');
  return row.header.own?.cuit ? withoutCuil(text, row.header.own.cuit) : text;
}

function headerOf(row: Row, layouts: readonly Layout[]): Header | null {
  const roles = rolesOfHeader(row.cells, layouts);
  if (!roles) return null;
  const signature = signatureOf(row.cells);
  const names = signature.split('|');
  const remembered = layouts.find((each) => each.signature === signature)?.roles ?? [];
  const formerRoles = [remembered, formerRolesByName(names)].filter((each) => !rolesProblem(each));
  return { row, names, roles, net: netColumnsOf(names), formerRoles };
}

/** "Débito" and "Crédito" in a row of their own, beneath one "Importe". An admin's word wins. */
function withSecondLine(header: Header, row: Row, layouts: readonly Layout[]): Header | null {
  const roles = guessRoles(row.cells);
  if (!roles.includes('debit') || !roles.includes('amount')) return null;
  if (layouts.some(({ signature }) => signature === header.names.join('|'))) return null;
  const above = header.row.cells;
  const cells = Array.from({ length: Math.max(above.length, row.cells.length) }, (_, at) =>
    (row.cells[at] ?? '') === '' ? (above[at] ?? '') : (row.cells[at] ?? ''),
  );
  const joined = headerOf({ ...row, cells }, layouts);
  return joined && { ...header, ...joined, formerRoles: header.formerRoles };
}

/** The words of a row that has no date, figure or reference of its own. */
function continuationIn(row: DataRow, above: DataRow): string | null {
  const words = wordsOf(row);
  const isBlank = (cell: Cell) => {
    const amount = readAmount(cell);
    return amount.ok ? amount.value === 0 : amount.error === 'empty';
  };
  if (row.isBroken || !FIGURES.flatMap((role) => cellsOf(row, role)).every(isBlank)) return null;
  const reference = cellOf(row, 'reference');
  if (!isBlank(reference) && reference !== cellOf(above, 'reference')) return null;
  const text = words.join(' · ');
  return text === '' || text.length > MAX_CONTINUED_LENGTH ? null : text;
}

function dataRowOf(row: Row, header: Header): DataRow {
  const cells = row.cells.map((cell, at) =>
    header.roles[at] === 'day' ? dateCellAt(row, at) : cell,
  );
  return { ...row, cells, header };
}

const isDated = (row: DataRow) =>
  (['day-first', 'month-first'] as const).some((order) => readBankDay(cellOf(row, 'day'), order));

/**
 * A sheet's tables. Each header governs the rows beneath it, and one that is only repeated on a new
 * page carries its table on.
 */
export function tablesIn(rows: Row[], layouts: readonly Layout[]) {
  const tables: { header: Header; rows: DataRow[] }[] = [];
  let undated: Row[] = [];
  let isPageText = pageTextTest([]);
  for (const row of rows) {
    const table = tables.at(-1);
    const last = table?.rows.at(-1);
    const data = table && dataRowOf(row, table.header);
    if (data && isDated(data)) {
      table.rows.push(data);
      undated = [];
      continue;
    }
    const header = headerOf(row, layouts);
    const joined = table && !last && !header && withSecondLine(table.header, row, layouts);
    if (joined) {
      table.header = joined;
      continue;
    }
    const follows = !!last && isDated(last);
    if (header) {
      if (!table) isPageText = pageTextTest(undated);
      const isInDollars = namesDollarAccount(undated);
      const isNewPage = follows && !isInDollars && header.names.join() === last.header.names.join();
      if (!isNewPage) tables.push({ header: { ...header, isInDollars }, rows: [] });
      undated = [];
      continue;
    }
    undated.push(row);
    if (data) {
      const continued = last?.continued ?? [];
      const words = follows && continued.length < MAX_CONTINUED ? continuationIn(data, last) : null;
      if (last && words && !isPageText(row, words)) last.continued = [...continued, words];
      else table.rows.push(data);
    }
  }
  return tables;
}
