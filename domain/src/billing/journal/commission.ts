import type { Centavos, Rate } from '../../shared/money';
import type { LedgerEntry } from '../ledger/records';

/** 100 %, in the hundredths of a percent that rates are kept in. */
export const WHOLE_RATE: Rate = 10_000;

/** To the nearest centavo, whatever the sign, so a reversal takes back exactly what was earned. */
export function commissionOf(entry: Pick<LedgerEntry, 'amount' | 'commissionRate'>): Centavos {
  const earned = Math.round((Math.abs(entry.amount) * entry.commissionRate) / WHOLE_RATE);
  return entry.amount < 0 ? 0 - earned : earned;
}
