import type { Day } from '../../shared/calendar/days';
import { reject } from '../../shared/reading';
import { readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import type { Row } from '../../shared/tables/rows';
import { accountHolderIn } from './account-holder';
import { cellOf, tablesIn, type DataRow } from './data-rows';
import { rowWithUnclearDay, undoEnglishDates } from './day-order';
import { creditNumberer } from './fingerprint';
import { numberCredits, type FoundCredit } from './former-readings';
import type { ColumnRole } from './column-roles';
import type { Layout } from './layout';
import { MAX_COLUMNS, MAX_STATEMENT_ROWS, TOO_MANY_ROWS } from './limits';
import { outgoingMarksIn } from './outgoing-marks';
import { noteIn, readDebit, readRow } from './read-row';
import { amountIn, changeOf } from './row-amounts';
import { checkBalance, overallCheck } from './running-balance';
import { tidyCell } from './tidy-cell';
import type { BankMovement, Statement } from './types';

export interface ReadingOptions {
  layouts: readonly Layout[];
  /** Given only once the admin has been asked. */
  dayOrder?: DayOrder;
  /** Helps to notice dates that have the month first. */
  today?: Day;
  /** Its dates may have been made by a spreadsheet, and not by the bank. */
  isWorkbook?: boolean;
  /** Also reads the money that went out, which is otherwise only counted. */
  withDebits?: boolean;
}

/** A header, and a value from beneath each of its names. */
export interface Columns {
  line: number;
  names: string[];
  examples: string[];
  /** Null when the header is not one that we know. */
  roles: ColumnRole[] | null;
}

export type StatementReading =
  | { status: 'read'; statement: Statement; columns: Columns }
  | { status: 'unknown-layout'; columns: Columns }
  | { status: 'unclear-days'; line: number; example: string }
  | { status: 'refused'; message: string };

const EXAMPLE_ROWS = 20;
const MIN_COLUMNS = 3;

const NO_TABLE =
  'No encontramos una tabla de movimientos con su fila de títulos (fecha, descripción e importe). Use el archivo tal como lo exporta el banco.';

const LOWERS_BALANCE = 'El saldo baja en ese importe: parece un débito sin signo.';

const filled = ({ cells }: Row) => cells.filter((cell) => cell !== '');
const hasDay = ({ cells }: Row) =>
  cells.some((cell) => readBankDay(cell, 'day-first') ?? readBankDay(cell, 'month-first'));

function columnsOf(rows: Row[], header: Row, roles: ColumnRole[] | null): Columns {
  const below = rows.filter(({ line }) => line > header.line).slice(0, EXAMPLE_ROWS);
  const width = header.cells.findLastIndex((cell) => cell !== '') + 1;
  const names = header.cells.slice(0, Math.min(width, MAX_COLUMNS)).map(String);
  const examples = names.map((_, at) =>
    String(below.map(({ cells }) => cells[at] ?? '').find((cell) => cell !== '') ?? ''),
  );
  return { line: header.line, names, examples, roles };
}

/** A header that we do not know is the row of words right above the first dated one. */
function unknownLayout(rows: Row[]): StatementReading {
  const wide = rows.filter((row) => filled(row).length >= MIN_COLUMNS);
  const header = wide.find((row, at) => {
    const next = wide[at + 1];
    return (
      !!next &&
      filled(row).every((cell) => /\p{L}/u.test(String(cell))) &&
      !hasDay(row) &&
      hasDay(next)
    );
  });
  return header
    ? { status: 'unknown-layout', columns: columnsOf(rows, header, null) }
    : { status: 'refused', message: NO_TABLE };
}

/** Each table of a sheet, with its movements apart from its balances and notes. */
function tablesOf(sheet: Row[], layouts: readonly Layout[]) {
  const tables = tablesIn(sheet, layouts);
  const titles = sheet.filter(({ line }) => line < (tables[0]?.header.row.line ?? 0));
  return tables.map(({ header, rows }) => {
    const notes = rows.map((row, at) => noteIn(row, at === 0));
    const movements = rows.filter((_, at) => !notes[at]);
    header.outgoingMarks = outgoingMarksIn(header, movements);
    header.own = accountHolderIn(movements, titles);
    // A file that opens and closes every day has no one balance to start from or to reach.
    const only = (note: 'opening' | 'closing') =>
      notes.indexOf(note) === notes.lastIndexOf(note) ? rows[notes.indexOf(note)] : undefined;
    return { sheet, header, movements, opening: only('opening'), closing: only('closing') };
  });
}

type Table = ReturnType<typeof tablesOf>[number];

function balanceOf({ opening, movements, closing }: Table, order: DayOrder) {
  const stepOf = (row: DataRow) => ({
    line: row.line,
    day: readBankDay(cellOf(row, 'day'), order),
    change: changeOf(row),
    balance: amountIn(cellOf(row, 'balance')),
  });
  return checkBalance({
    opening: opening && { ...stepOf(opening), change: 0 },
    movements: movements.map(stepOf),
    closing: closing && { ...stepOf(closing), change: 0 },
  });
}

const unreadableRow = (row: DataRow, cause: string) => ({
  line: row.line,
  cause,
  text: filled(row).join(' · ').slice(0, 200),
});

function outgoingOf(rows: DataRow[], order: DayOrder): Statement['outgoing'] {
  const unreadable: Statement['unreadable'] = [];
  const found: { line: number; movement: BankMovement }[] = [];
  for (const row of rows) {
    const reading = readDebit(row, order);
    if (!reading.ok) unreadable.push(unreadableRow(row, reading.error));
    else if (reading.value) found.push({ line: row.line, movement: reading.value });
  }
  const numbered = creditNumberer(found.map(({ movement }) => movement));
  return {
    debits: found.map(({ line, movement }) => ({ line, debit: numbered(movement) })),
    unreadable,
  };
}

function statementOf(tables: Table[], order: DayOrder, withDebits = false): Statement {
  const unreadable: Statement['unreadable'] = [];
  const found: FoundCredit[] = [];
  const debits: DataRow[] = [];
  const checks = tables.map((table) => {
    const { check, isNewestFirst, lowering } = balanceOf(table, order);
    const hasDebitColumn = table.header.roles.includes('debit');
    for (const row of table.movements) {
      const isUnsigned = !hasDebitColumn && lowering.has(row.line);
      const reading = isUnsigned ? reject(LOWERS_BALANCE) : readRow(row, order);
      if (!reading.ok) unreadable.push(unreadableRow(row, reading.error));
      else if (reading.value === 'debit') debits.push(row);
      else if (reading.value !== 'reserve')
        found.push({ row, movement: reading.value, isNewestFirst });
    }
    return check;
  });
  return {
    credits: numberCredits(found, order),
    debits: debits.length,
    ...(withDebits && { outgoing: outgoingOf(debits, order) }),
    unreadable,
    balance: overallCheck(checks),
  };
}

/** Cells in, credits out; or else the question that must be answered first. It never throws. */
export function readStatement(file: Row[][], options: ReadingOptions): StatementReading {
  const { layouts, dayOrder, today } = options;
  const sheets = file.map((rows) =>
    rows
      .map((row) => ({ ...row, cells: row.cells.map(tidyCell) }))
      .filter((row) => filled(row).length),
  );
  const rows = sheets.flat();
  if (rows.length === 0) return { status: 'refused', message: 'El archivo está vacío.' };
  if (rows.length > MAX_STATEMENT_ROWS) return { status: 'refused', message: TOO_MANY_ROWS };

  const tables = sheets.flatMap((sheet) => tablesOf(sheet, layouts));
  const [first] = tables;
  if (!first) return unknownLayout(rows);
  const movements = tables.flatMap((table) => table.movements);
  if (options.isWorkbook) for (const table of tables) undoEnglishDates(table.movements);
  const odd = dayOrder ? null : rowWithUnclearDay(movements, today);
  if (odd) return { status: 'unclear-days', line: odd.line, example: String(cellOf(odd, 'day')) };
  return {
    status: 'read',
    statement: statementOf(tables, dayOrder ?? 'day-first', options.withDebits),
    columns: columnsOf(first.sheet, first.header.row, first.header.roles),
  };
}
