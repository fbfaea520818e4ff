// Apart from `money.ts`, because the home page shows amounts and reads none.
import type { Centavos } from './money';
import { accept, reject, type Reading } from './reading';

const NEGATIVE = /^\((.+)\)$|^[-−](.+)$|^(.+)-$/;
const ARGENTINE = /^(\d{1,12}|[1-9]\d{0,2}(?:\.\d{3}){1,3})(?:,(\d{1,2}))?$/;
const DECIMAL_POINT = /^(\d{1,12})\.(\d{1,2})$/;
const SPACED_THOUSANDS = /(?<![\d.,])\d{1,3}(?:\s\d{3})+(?!\d)/;

/** Reads an amount as people and banks in Argentina write it, never through a float. */
export function readMoney(text: string): Reading<Centavos, 'empty' | 'ambiguous' | 'format'> {
  // Any other space between digits may stand for a comma, as in "49000 50".
  if (/\d\s+\d/.test(text.replace(SPACED_THOUSANDS, '0'))) return reject('format');
  const compact = text.replace(/\s/g, '');
  if (compact === '') return reject('empty');
  const bare = compact
    .replace(/^([-−(]?)(?:ARS\$?|AR\$|\$)/i, '$1')
    .replace(/(?:ARS|pesos|\$)$/i, '')
    .replace(/[.,]-$/, '');
  const negative = NEGATIVE.exec(bare);
  const digits = negative ? negative.slice(1).join('') : bare;
  if (/^\d{1,3},\d{3}$/.test(digits)) return reject('ambiguous');
  const [, whole, cents = ''] = ARGENTINE.exec(digits) ?? DECIMAL_POINT.exec(digits) ?? [];
  if (!whole) return reject('format');
  const amount = Number(whole.replaceAll('.', '') + cents.padEnd(2, '0'));
  return accept(negative && amount > 0 ? -amount : amount);
}
