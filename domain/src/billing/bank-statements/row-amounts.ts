import { fold } from '../../shared/identifiers/search-keys';
import { sumOf, type Centavos } from '../../shared/money';
import { accept, reject, type Reading } from '../../shared/reading';
import { readAmount } from '../../shared/tables/read-amount';
import type { Cell } from '../../shared/tables/rows';
import { cellOf, cellsOf, type DataRow } from './data-rows';
import { statusColumnOf } from './headings';

const OUTGOING = /^(d|db|dr|deb|debitos?|debe|egresos?|salidas?)\b|^-$|\benviad[ao]s?\b/;
const NOT_RECEIVED =
  /^(?:rechaz|anulad|cancel|rever[st]|devuelt|fallid|pendiente(?!.*concili)|programad|en (?:proceso|curso)|rejected|pending|failed)/;

export const quoted = (cell: Cell) => `«${String(cell).slice(0, 40)}»`;

export function amountIn(cell: Cell = ''): Centavos | null {
  const amount = readAmount(cell);
  return amount.ok ? amount.value : null;
}

const debitOf = (row: DataRow) =>
  sumOf(cellsOf(row, 'debit').map((cell) => Math.abs(amountIn(cell) ?? 0)));

/** Beside a column of debits, a kind such as "Débito inmediato" does not say which way money went. */
function isOutgoing(row: DataRow): boolean {
  const { roles, outgoingMarks = [] } = row.header;
  const direction = fold(String(cellOf(row, 'direction')));
  const isKind = roles.includes('debit') && direction.includes(' ');
  return (
    (OUTGOING.test(direction) && !isKind) ||
    outgoingMarks.some(({ at, mark }) => mark.test(fold(String(row.cells[at] ?? ''))))
  );
}

/** What came in, or less than zero when the amount's own column says that it went out. */
export function amountOf(row: DataRow): Reading<Centavos, string> {
  const cells = cellsOf(row, 'amount');
  if (cells.length === 0 && cellOf(row, 'debit') === '') return reject('Falta el importe.');
  const amounts: Centavos[] = [];
  for (const cell of cells) {
    const amount = readAmount(cell);
    if (!amount.ok) {
      return reject(
        amount.error === 'ambiguous'
          ? `El importe ${quoted(cell)} es ambiguo: no se sabe si la coma separa miles o decimales.`
          : `No se entiende el importe ${quoted(cell)}.`,
      );
    }
    amounts.push(amount.value);
  }
  if (amounts.some((amount) => amount > 0) && amounts.filter(Boolean).length > 1)
    return reject('Tiene un importe en más de una columna.');
  const sum = sumOf(amounts);
  return accept(isOutgoing(row) ? 0 - Math.abs(sum) : sum);
}

/** The row's status, when it says that the money has not moved. */
export function unsettledStatusOf({ cells, header }: DataRow): string | null {
  const status = String(cells[statusColumnOf(header.names)] ?? '');
  return NOT_RECEIVED.test(fold(status)) ? status : null;
}

/** What the row did to the account's balance. An amount that cannot be read did nothing. */
export function changeOf(row: DataRow): Centavos {
  const { cells, header } = row;
  if (unsettledStatusOf(row)) return 0;
  if (header.net) {
    const [credit, debit] = [cells[header.net.credit], cells[header.net.debit]];
    return (amountIn(credit) ?? 0) - Math.abs(amountIn(debit) ?? 0);
  }
  const amount = amountOf(row);
  const signed = amount.ok ? amount.value : 0;
  return signed < 0 ? signed : signed - debitOf(row);
}

/** Whether a credit stands beside words or money in the debit's place, as when a cell is added or lost. */
export function isMisaligned(row: DataRow): boolean {
  const { cells, header } = row;
  const hasWords = cellsOf(row, 'debit').some(
    (cell) => /\p{L}{2}/u.test(String(cell)) && amountIn(cell) === null,
  );
  return hasWords || (!header.net && debitOf(row) > 0 && cells.length < header.roles.length);
}

/** Whether cells past the last heading were pushed there by a separator inside another cell. */
export function isShifted(row: DataRow): boolean {
  const { cells, header } = row;
  const extra = cells.slice(header.roles.length).filter((cell) => cell !== '');
  if (extra.length === 0) return false;
  const isSmallNumber = (cell: Cell) =>
    typeof cell === 'string' && amountIn(cell) !== null && !/^\d{11}$/.test(cell);
  const isSplitAmount = (cell: Cell, at: number) =>
    header.roles[at] === 'amount' &&
    typeof cell === 'string' &&
    /^[\d.]+ \d{1,3}(\.\d\d)?$/.test(`${cell} ${cells[at + 1] ?? ''}`) &&
    amountIn(cells[at + 1]) !== 0;
  const figures = [...cellsOf(row, 'debit'), ...cellsOf(row, 'balance')];
  return (
    extra.some(isSmallNumber) ||
    cells.some(isSplitAmount) ||
    figures.some((cell) => amountIn(cell) === null) ||
    (debitOf(row) > 0 && (amountIn(cellOf(row, 'amount')) ?? 0) > 0)
  );
}
