import {
  refundedBeyondOvercharge,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import { coveredStretchesOf } from '../../membership/replay';
import { standingEntries } from '../../membership/replay-term';
import type { Interval, TermSummary } from '../../membership/types';
import { addDays, addMonths, daysBetween, latest, type Day } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';

export interface RefundOwed {
  amount: Centavos;
  /** The paid days after the ending, if there are any. */
  unused: (Interval & { days: number }) | null;
  /** Some payment was followed by no day of cover, and so is owed whole. */
  hasWholePayment: boolean;
  /** What `amount` is the less for, since it has gone back already. */
  alreadyReturned: Centavos;
}

const daysIn = (from: Day, through: Day) => Math.max(0, daysBetween(from, through) + 1);

/** The price of an entry's premiums, in proportion to their days from `from` on. */
function priceFrom(from: Day, term: TermSummary, entry: EntryWithRefunds, monthsBefore: number) {
  let months = monthsBefore;
  let price = 0;
  for (const period of entry.periods.filter((each) => each.months > 0)) {
    // The first premium also buys the day on which it was paid.
    const isFirst = months === 0 && term.anchor === term.startsOn;
    const begins = addDays(addMonths(term.anchor, months), isFirst ? 0 : 1);
    months += period.months;
    const through = addMonths(term.anchor, months);
    price += (period.price * daysIn(latest(begins, from), through)) / daysIn(begins, through);
  }
  return price;
}

const isCoveredBetween = (term: TermSummary, paidOn: Day, endsOn: Day) =>
  coveredStretchesOf(term).some(
    ({ from, through }) => through >= paidOn && latest(from, paidOn) < endsOn,
  );

/**
 * What an ending other than a withdrawal leaves to return, from the term's whole ledger. A payment
 * owes its unused days, or all of itself if no covered day follows it, less its partial refunds.
 */
export function refundOwed(term: TermSummary, endsOn: Day, ledger: EntryWithRefunds[]): RefundOwed {
  const from = latest(endsOn, term.startsOn);
  const standing = standingEntries(ledger.filter(({ termId }) => termId === term.id));
  const entries = term.ending?.reason === 'unpaid' ? [] : standing;
  let months = 0;
  const shares = entries.map((entry) => {
    const isWhole = entry.amount > 0 && !isCoveredBetween(term, entry.paidOn, from);
    const unused = isWhole ? entry.amount : priceFrom(from, term, entry, months);
    for (const period of entry.periods) months += period.months;
    // An overcharge has a task of its own, so only the right price is shared out here.
    const rightShare = entry.overcharge ? 1 - entry.overcharge.amount / entry.amount : 1;
    const owed = Math.min(unused, entry.amount) * rightShare;
    return { isWhole, owed, returned: Math.min(owed, refundedBeyondOvercharge(entry)) };
  });
  const days = entries.length > 0 ? daysIn(from, term.chargeDate) : 0;
  return {
    amount: Math.round(sumOf(shares.map(({ owed, returned }) => owed - returned))),
    unused: days > 0 ? { from, through: term.chargeDate, days } : null,
    hasWholePayment: shares.some(({ isWhole }) => isWhole),
    alreadyReturned: Math.round(sumOf(shares.map(({ returned }) => returned))),
  };
}
