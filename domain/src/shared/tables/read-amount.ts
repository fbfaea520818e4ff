import { pesos, type Centavos } from '../money';
import { readMoney } from '../read-money';
import { accept, reject, type Reading } from '../reading';
import type { Cell } from './rows';

const MAX_PESOS = 1e12;

/** `49,000.00` and `1,242,000` can be read in one way only. A bare `49,000` cannot. */
const ENGLISH = /(?<![\d.,])[1-9]\d{0,2}(?:(?:,\d{3})+\.\d{1,2}|(?:,\d{3}){2,})(?![\d.,])/;

/** An amount as banks write it, or as a spreadsheet in English saves it again. */
export function readAmount(cell: Cell): Reading<Centavos, 'empty' | 'ambiguous' | 'format'> {
  if (typeof cell === 'number') {
    const isWholeCentavos = Math.abs(cell * 100 - pesos(cell)) < 0.01;
    return isWholeCentavos && Math.abs(cell) < MAX_PESOS ? accept(pesos(cell)) : reject('format');
  }
  const text = cell
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(/^(\$?\s*)\+/, '$1')
    .replace(/(?<=\d) ?(?:\+|cr)$/i, '')
    .replace(/(?<=\d) ?d[br]$/i, '-')
    .replace(ENGLISH, (digits) => digits.replaceAll(',', ''));
  // An accountant's zero.
  return /^\$?\s*-$/.test(text) ? accept(0) : readMoney(text);
}
