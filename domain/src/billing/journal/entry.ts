import { monthOf, nextMonth, type Day, type Instant, type Month } from '../../shared/calendar/days';
import { sumOf } from '../../shared/money';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { ACCOUNTS, addBalances, debitIn, type Balances } from './accounts';
import type { JournalEntry, JournalLine, Posting } from './records';

/** Debits first. An account that does not move has no line. */
export function linesOf(balances: Balances): JournalLine[] {
  const lines = ACCOUNTS.map((account) => ({ account, amount: debitIn(balances, account) }));
  return [...lines.filter(({ amount }) => amount > 0), ...lines.filter(({ amount }) => amount < 0)];
}

export const balancesOf = ({ lines }: Pick<Posting, 'lines'>): Balances =>
  addBalances(...lines.map(({ account, amount }) => ({ [account]: amount })));

export const isBalanced = ({ lines }: Pick<Posting, 'lines'>) =>
  lines.every(({ amount }) => Number.isSafeInteger(amount)) &&
  sumOf(lines.map(({ amount }) => amount)) === 0;

/** A day's own month, or the first open one if that is closed. */
const bookingMonthOf = (day: Day, closedThrough: Month | null): Month =>
  closedThrough && monthOf(day) <= closedThrough ? nextMonth(closedThrough) : monthOf(day);

interface Booking {
  closedThrough: Month | null;
  at: Instant;
  producerName: string | null;
}

export function entryOf(posting: Posting, booking: Booking): JournalEntry {
  if (!isBalanced(posting)) throw new Error(`Journal entry ${posting.id} does not balance`);
  const month = bookingMonthOf(posting.day, booking.closedThrough);
  const isLate = month !== monthOf(posting.day);
  const sale = posting.producerId ? 'producer' : 'direct';
  return {
    ...posting,
    schemaVersion: SCHEMA_VERSION,
    month,
    belongsTo: isLate ? monthOf(posting.day) : null,
    isLate,
    recordedAt: booking.at,
    accounts: posting.lines.map(({ account }) => account),
    sale: posting.method && sale,
    producerName: booking.producerName,
  };
}
