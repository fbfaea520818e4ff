import { fold } from '../../shared/identifiers/search-keys';
import type { Centavos } from '../../shared/money';
import { accept, reject, type Reading } from '../../shared/reading';
import { readBankDay, type DayOrder } from '../../shared/tables/read-bank-day';
import { plainReference } from '../transfers/bank-reference';
import { payerIn } from './clues';
import { cellOf, cellsOf, descriptionOf, wordsOf, type DataRow } from './data-rows';
import { MAX_LENGTHS } from './limits';
import {
  amountIn,
  amountOf,
  changeOf,
  isMisaligned,
  isShifted,
  quoted,
  unsettledStatusOf,
} from './row-amounts';
import type { BankMovement } from './types';

const SUMMARY = /^(saldos?|(sub)?total(es)?|cantidad)\b/;
const OPENING =
  /^(?:(?:saldo|sdo\.?) (?:del? )?(?:anterior|inicial|inicio|apertura|(?:periodo|mes|dia) anterior|ultimo (?:extracto|resumen))\b|initial.available.balance|(?:opening|initial) balance|dinero disponible del periodo anterior)/;
const CLOSING = /^(?:(?:saldo|sdo\.?) (?:del? )?(?:final|cierre)\b|closing balance)/;
const INTERIM =
  /^(?:(?:saldo|sdo\.?) (?:al|actual|del dia)\b|(?:saldo|transporte|(?:sub)?total(?:es)?):?$)/;
/** Only such words follow, since a payer may write "saldo cuota" or be called Total. */
const TALLY =
  /^(?:saldos?|sdo|s a l d o|(?:sub)?total(?:es)?)(?: (?:del?|la|en|a|y|por|dia|diario|mes|periodo|fecha|cuenta|general|parcial|disponible|contable|total|movimientos|creditos?|debitos?|ingresos|egresos|acreditado|pesos|[\d/]+))*$/;
/** Mercado Pago sets money apart before a payout, and then gives it back. */
const RESERVE = /^reserve_for_/;
const STAMP = /^(\d{1,2}:\d{2}|pag(ina)?\b|hoja\b|usuario\b|emitido|generado|impreso)/;
const PESOS = /^(|\$|ars|ar\$|pesos?( argentinos?)?)$/;
const EXPONENT = /^(\d)[.,]?(\d*)e\+(\d+)$/i;

/** Half a character at the cut would not survive the trip to the server. */
export const cut = (text: string, length: number) => text.slice(0, length).replace(/\p{Cs}$/u, '');

/** Null when a spreadsheet has shortened it, as in `9,9E+10`. One with no digit is a placeholder. */
export function referenceIn(text: string): string | null {
  const [, unit, decimals = '', exponent] = EXPONENT.exec(text) ?? [];
  if (unit) return decimals.length === Number(exponent) ? unit + decimals : null;
  return /\d/.test(text) ? plainReference(text) : '';
}

/** Without the stars and dots that banks put around a label. */
const labelOf = (text: string) =>
  fold(text)
    .replace(/[*.:=·]+|(?<!\w)-+/g, ' ')
    .replace(/ +/g, ' ')
    .trim();

/** What a row is, when it is no movement: a balance, or a title, total or footer. */
export function noteIn(row: DataRow, isFirst: boolean): 'opening' | 'closing' | 'note' | null {
  const { cells, header } = row;
  if (row.isBroken) return /\d/.test(cells.join('')) ? null : 'note';
  const dayCell = cellOf(row, 'day');
  const words = wordsOf(row);
  const others = cells.filter((cell) => cell !== '' && cell !== dayCell);
  const labels = [dayCell, words[0] ?? '', others[0] ?? ''].map((cell) => labelOf(String(cell)));
  const says = (pattern: RegExp, among = labels) => among.some((label) => pattern.test(label));
  const hasDay = !!(readBankDay(dayCell, 'day-first') ?? readBankDay(dayCell, 'month-first'));
  // Mercado Pago's releases report opens and closes with a row that has no operation.
  const isNoOperation = !!header.net && cellOf(row, 'reference') === '' && words.length === 0;
  if (says(OPENING)) return 'opening';
  if (says(CLOSING)) return 'closing';
  if (isNoOperation) return isFirst ? 'opening' : 'note';
  const whole = labelOf(words.join(' '));
  if (INTERIM.test(whole) || TALLY.test(whole) || (!hasDay && says(SUMMARY))) return 'note';
  if (!/\d/.test(cells.join(''))) return 'note';
  if (cellsOf(row, 'amount').some((cell) => amountIn(cell) !== null)) return null;
  const isStamp = hasDay && others.every((cell) => STAMP.test(fold(String(cell))));
  const isTitle = !hasDay && !/^\d+[-/.]\d/.test(String(dayCell));
  const isUndatedDebit = dayCell === '' && amountIn(cellOf(row, 'debit')) !== null;
  return isStamp || (isTitle && !isUndatedDebit) ? 'note' : null;
}

/** A row that is no note: money in, money out, money that never left, or the cause of not knowing. */
export function readRow(
  row: DataRow,
  order: DayOrder,
): Reading<BankMovement | 'debit' | 'reserve', string> {
  if (row.isBroken) return reject('Tiene comillas sin cerrar: el archivo puede estar cortado.');
  if (isShifted(row)) return reject('Tiene más columnas que la fila de títulos.');
  const amount = amountOf(row);
  if (!amount.ok) return amount;
  const text = descriptionOf(row);
  if (RESERVE.test(fold(text))) return accept('reserve');
  if (amount.value <= 0) return accept('debit');
  if (isMisaligned(row)) return reject('Sus columnas están corridas: puede ser un débito.');
  const status = unsettledStatusOf(row);
  if (status) return reject(`El banco no lo da por acreditado: figura como ${quoted(status)}.`);
  return movementOf(row, order, amount.value);
}

/** A row that `readRow` found to be money going out. Null when it moved nothing. */
export function readDebit(row: DataRow, order: DayOrder): Reading<BankMovement | null, string> {
  const status = unsettledStatusOf(row);
  if (status) return reject(`El banco no lo da por debitado: figura como ${quoted(status)}.`);
  for (const cell of cellsOf(row, 'debit'))
    if (/\d/.test(String(cell)) && amountIn(cell) === null)
      return reject(`No se entiende el importe ${quoted(cell)}.`);
  const amount = 0 - changeOf(row);
  return amount > 0 ? movementOf(row, order, amount) : accept(null);
}

function movementOf(
  row: DataRow,
  order: DayOrder,
  amount: Centavos,
): Reading<BankMovement, string> {
  const text = descriptionOf(row);
  const dayCell = cellOf(row, 'day');
  const day = readBankDay(dayCell, order);
  if (!day)
    return reject(
      dayCell === '' ? 'Falta la fecha.' : `No se entiende la fecha ${quoted(dayCell)}.`,
    );
  const currency = String(cellOf(row, 'currency'));
  if (!PESOS.test(fold(currency))) return reject(`No está en pesos, sino en ${quoted(currency)}.`);
  if (currency === '' && row.header.isInDollars) return reject('Es de una cuenta en dólares.');
  const reference = referenceIn(String(cellOf(row, 'reference')));
  if (reference === null) {
    return reject(
      `Una planilla abrevió la referencia como ${quoted(cellOf(row, 'reference'))}. Use el archivo original del banco.`,
    );
  }
  const payer = payerIn(cellsOf(row, 'payer').join(' ')) || payerIn(text);
  return accept({
    day,
    amount,
    reference: cut(reference, MAX_LENGTHS.reference),
    text: cut(text, MAX_LENGTHS.text),
    payer: cut(payer.toUpperCase(), MAX_LENGTHS.payer),
  });
}
