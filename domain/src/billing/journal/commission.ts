import type { Centavos } from '../../shared/money';
import { WHOLE_RATE } from '../../shared/rate';
import type { LedgerEntry } from '../ledger/records';

/** To the nearest centavo, whatever the sign, so a reversal takes back exactly what was earned. */
export function commissionOf(entry: Pick<LedgerEntry, 'amount' | 'commissionRate'>): Centavos {
  const earned = Math.round((Math.abs(entry.amount) * entry.commissionRate) / WHOLE_RATE);
  return entry.amount < 0 ? 0 - earned : earned;
}
