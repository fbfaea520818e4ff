import { cellAgainstDayFirst, readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import type { Cell, Row } from '../../shared/tables/rows';
import { creditNumberer } from './fingerprint';
import { rolesOfHeader, type ColumnRole, type Layout } from './layout';
import { MAX_COLUMNS, MAX_STATEMENT_ROWS, TOO_MANY_ROWS } from './limits';
import { cellOf, readRow, type DataRow } from './read-row';
import type { BankMovement, Statement } from './types';

export interface ReadingOptions {
  layouts: readonly Layout[];
  /** Given only once the admin has been asked. */
  dayOrder?: DayOrder;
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

/** Spreadsheets keep a number as text by writing `="007"` or `'007`. */
const tidy = (cell: Cell): Cell =>
  typeof cell === 'number'
    ? cell
    : cell
        .replace(/(?!\s)[\p{Cc}\p{Cf}]/gu, '')
        .normalize('NFKC')
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^="(.*)"$|^'(.*)$/, '$1$2');

const filled = ({ cells }: Row) => cells.filter((cell) => cell !== '');
const hasDay = ({ cells }: Row) => cells.some((cell) => readBankDay(cell, 'day-first'));

function columnsOf(rows: Row[], header: Row, roles: ColumnRole[] | null): Columns {
  const below = rows.slice(rows.indexOf(header) + 1).slice(0, EXAMPLE_ROWS);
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

/** Each header governs the rows beneath it, until the next header or the end of its sheet. */
function underHeaders(sheets: Row[][], layouts: readonly Layout[]) {
  const data: DataRow[] = [];
  let columns: Columns | null = null;
  for (const rows of sheets) {
    let roles: ColumnRole[] | null = null;
    for (const row of rows) {
      const isDated: boolean =
        !!roles && !!readBankDay(cellOf({ ...row, roles }, 'day'), 'day-first');
      const found: ColumnRole[] | null = isDated ? null : rolesOfHeader(row.cells, layouts);
      if (found) columns ??= columnsOf(rows, row, found);
      else if (roles) data.push({ ...row, roles });
      roles = found ?? roles;
    }
  }
  return { data, columns };
}

function statementOf(data: DataRow[], order: DayOrder): Statement {
  const statement: Statement = { credits: [], debits: 0, unreadable: [] };
  const found: { line: number; movement: BankMovement }[] = [];
  for (const row of data) {
    const { line } = row;
    const reading = readRow(row, order);
    if (!reading.ok) {
      const text = filled(row).join(' · ').slice(0, 200);
      statement.unreadable.push({ line, cause: reading.error, text });
    } else if (reading.value === 'debit') statement.debits += 1;
    else if (reading.value !== 'note') found.push({ line, movement: reading.value });
  }
  const numbered = creditNumberer(found.map(({ movement }) => movement));
  statement.credits = found.map(({ line, movement }) => ({ line, credit: numbered(movement) }));
  return statement;
}

/** Cells in, credits out; or else the question that must be answered first. It never throws. */
export function readStatement(file: Row[][], options: ReadingOptions): StatementReading {
  const sheets = file.map((rows) =>
    rows.map((row) => ({ ...row, cells: row.cells.map(tidy) })).filter((row) => filled(row).length),
  );
  const rows = sheets.flat();
  if (rows.length === 0) return { status: 'refused', message: 'El archivo está vacío.' };
  if (rows.length > MAX_STATEMENT_ROWS) return { status: 'refused', message: TOO_MANY_ROWS };

  const { data, columns } = underHeaders(sheets, options.layouts);
  if (!columns) return unknownLayout(rows);
  const odd = options.dayOrder ? null : cellAgainstDayFirst(data.map((row) => cellOf(row, 'day')));
  const oddRow = odd === null ? undefined : data.find((row) => cellOf(row, 'day') === odd);
  if (oddRow) return { status: 'unclear-days', line: oddRow.line, example: String(odd) };
  return { status: 'read', statement: statementOf(data, options.dayOrder ?? 'day-first'), columns };
}
