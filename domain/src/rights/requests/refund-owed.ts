import { addDays, addMonths, daysBetween, latest, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { standingPeriods } from '../../membership/replay-term';
import type { Interval, LedgerMovement, TermSummary } from '../../membership/types';

export interface RefundOwed extends Interval {
  days: number;
  /** Each premium's price, in proportion to its days that go unused. */
  amount: Centavos;
  /** False when the entries given do not reach back to the ending, so that more is owed. */
  isWhole: boolean;
}

const daysIn = (from: Day, through: Day) => Math.max(0, daysBetween(from, through) + 1);

/** The time paid for after a term's ending. `ledger` need only reach back to the ending. */
export function refundOwed(
  term: TermSummary,
  endsOn: Day,
  ledger: LedgerMovement[],
): RefundOwed | null {
  const from = latest(endsOn, term.startsOn);
  if (from > term.chargeDate || term.ending?.reason === 'unpaid') return null;
  let months = term.monthsPaid;
  let amount = 0;
  for (const period of standingPeriods(
    ledger.filter(({ termId }) => termId === term.id),
  ).reverse()) {
    const through = addMonths(term.anchor, months);
    months -= period.months;
    // The first premium also buys the day on which it was paid.
    const isFirst = months === 0 && term.anchor === term.startsOn;
    const begins = addDays(addMonths(term.anchor, months), isFirst ? 0 : 1);
    if (period.months > 0)
      amount += (period.price * daysIn(latest(begins, from), through)) / daysIn(begins, through);
  }
  const isWhole = months <= 0 || addMonths(term.anchor, months) < from;
  const days = daysIn(from, term.chargeDate);
  return { from, through: term.chargeDate, days, amount: Math.round(amount), isWhole };
}
