import { fold } from '../../shared/identifiers/search-keys';
import { accept, reject, type Reading } from '../../shared/reading';
import { readAmount } from '../../shared/tables/read-amount';
import { readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import type { Cell, Row } from '../../shared/tables/rows';
import { plainReference } from '../transfers/bank-reference';
import { payerIn } from './clues';
import type { ColumnRole } from './layout';
import { MAX_LENGTHS } from './limits';
import type { BankMovement } from './types';

export interface DataRow extends Row {
  roles: ColumnRole[];
}

const SUMMARY = /^(saldos?|(sub)?total(es)?)\b/;
const OUTGOING = /^(d|db|dr|deb|debitos?|debe|egresos?|salidas?)\b|^-$|\benviad[ao]s?\b/;
const PESOS = /^(|\$|ars|ar\$|pesos?( argentinos?)?)$/;
const EXPONENT = /^(\d)[.,]?(\d*)e\+(\d+)$/i;

export const cellOf = ({ cells, roles }: DataRow, role: ColumnRole): Cell =>
  cells[roles.indexOf(role)] ?? '';

const quoted = (cell: Cell) => `«${String(cell).slice(0, 40)}»`;

/** Half a character at the cut would not survive the trip to the server. */
const cut = (text: string, length: number) => text.slice(0, length).replace(/\p{Cs}$/u, '');

/** Null when a spreadsheet has shortened it, as in `9,9E+10`. One with no digit is a placeholder. */
function referenceIn(text: string): string | null {
  const [, unit, decimals = '', exponent] = EXPONENT.exec(text) ?? [];
  if (unit) return decimals.length === Number(exponent) ? unit + decimals : null;
  return /\d/.test(text) ? plainReference(text) : '';
}

function amountProblem(cell: Cell, cause: 'empty' | 'ambiguous' | 'format'): string {
  if (cause === 'empty') return 'Falta el importe.';
  return cause === 'ambiguous'
    ? `El importe ${quoted(cell)} es ambiguo: no se sabe si la coma separa miles o decimales.`
    : `No se entiende el importe ${quoted(cell)}.`;
}

/** Why the row's cells cannot be taken at their word, whatever they say. */
function shapeProblem({ cells, roles, isBroken }: DataRow): string | null {
  if (isBroken) return 'Tiene comillas sin cerrar: el archivo puede estar cortado.';
  return cells.slice(roles.length).some((cell) => cell !== '')
    ? 'Tiene más columnas que la fila de títulos.'
    : null;
}

/** A row beneath a header: money in, money out, a title or total, or the cause of not knowing. */
export function readRow(
  row: DataRow,
  order: DayOrder,
): Reading<BankMovement | 'debit' | 'note', string> {
  const { cells, roles } = row;
  const textOf = (role: ColumnRole) => String(cellOf(row, role));
  const dayCell = cellOf(row, 'day');
  const amountCell = cellOf(row, 'amount');
  const day = readBankDay(dayCell, order);
  const amount = readAmount(amountCell);
  const text = cells
    .filter((cell, at) => cell !== '' && (roles[at] === 'text' || roles[at] === 'payer'))
    .join(' · ');

  const opening = cells.find((cell) => cell !== '' && cell !== dayCell) ?? '';
  const isSummary = [dayCell, opening].some((cell) => SUMMARY.test(fold(String(cell))));
  const isTitle = !day && !amount.ok && !/^\d+[-/.]\d/.test(String(dayCell));
  const isBalance = /^saldo (anterior|inicial|final|al)\b/.test(fold(text));
  if (isTitle || isBalance || (isSummary && !day)) return accept('note');
  const misshapen = shapeProblem(row);
  if (misshapen) return reject(misshapen);

  const hasDebit = textOf('debit') !== '';
  if (!amount.ok) {
    return amount.error === 'empty' && hasDebit
      ? accept('debit')
      : reject(amountProblem(amountCell, amount.error));
  }
  if (amount.value <= 0 || OUTGOING.test(fold(textOf('direction')))) return accept('debit');
  if (!day)
    return reject(
      dayCell === '' ? 'Falta la fecha.' : `No se entiende la fecha ${quoted(dayCell)}.`,
    );
  if (!PESOS.test(fold(textOf('currency'))))
    return reject(`No está en pesos, sino en ${quoted(textOf('currency'))}.`);
  const reference = referenceIn(textOf('reference'));
  if (reference === null) {
    return reject(
      `Una planilla abrevió la referencia como ${quoted(textOf('reference'))}. Use el archivo original del banco.`,
    );
  }
  return accept({
    day,
    amount: amount.value,
    reference: cut(reference, MAX_LENGTHS.reference),
    text: cut(text, MAX_LENGTHS.text),
    payer: cut(payerIn(textOf('payer') || text).toUpperCase(), MAX_LENGTHS.payer),
  });
}
