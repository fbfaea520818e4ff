import { addDays, type Day, type Instant } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import { reversalIdOf, type LedgerEntry } from '../ledger/records';
import {
  correctionOf,
  earlierEntriesOf,
  type Correction,
  type Payment,
  type TermBooks,
} from './correction';

const MAX_CORRECTION_DAYS_BACK = 90;

export const correctableDays = ({ paidOn }: Pick<LedgerEntry, 'paidOn'>, today: Day) => ({
  min: addDays(paidOn, -MAX_CORRECTION_DAYS_BACK),
  max: today,
});

/** Why this payment's day is not an admin's to correct. Null when it is. */
export function dayCorrectionProblem(entry: LedgerEntry, latestTermId: number): string | null {
  if (entry.kind !== 'payment') return 'Un saldo inicial o una anulación no se pueden corregir.';
  if (entry.method !== 'transfer' && entry.method !== 'manual')
    return 'La fecha de ese pago la informa Mercado Pago, y no se puede corregir.';
  return entry.termId === latestTermId
    ? null
    : 'Ese pago es de una póliza anterior. Solo se corrigen los de la última.';
}

export interface DayCorrection {
  reversal: LedgerEntry;
  payment: Payment;
  correction: Correction;
}

/** The two entries that move a payment to another day, and what they do to its term. */
export function planDayCorrection(
  books: TermBooks,
  wrong: Payment,
  right: { id: string; paidOn: Day; recordedAt: Instant },
): Reading<DayCorrection, string> {
  // It keeps the wrong day, so that the two cancel out in that month's takings and commissions.
  const reversal: LedgerEntry = {
    ...wrong,
    id: reversalIdOf(wrong.id),
    kind: 'reversal',
    reverses: wrong.id,
    reason: 'undone',
    correctedTo: right.paidOn,
    amount: 0 - wrong.amount,
    recordedAt: right.recordedAt,
  };
  const payment: Payment = { ...wrong, ...right, replaces: wrong.id, correctedFrom: wrong.paidOn };
  const entries = [...books.entries, reversal];
  const corrects = earlierEntriesOf(payment, entries);
  const correction = correctionOf({ ...books, entries }, payment, corrects);
  return correction
    ? accept({ reversal, payment, correction })
    : reject('Con esa fecha, la póliza habría terminado antes de recibir uno de sus pagos.');
}
