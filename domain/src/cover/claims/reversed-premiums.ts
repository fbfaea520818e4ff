import type { LedgerMovement, Term } from '../../membership/types';
import { addMonths, type Day } from '../../shared/calendar/days';

/**
 * An event relies on each premium of its term up to the one that paid for its day. These are the
 * ones that went back. A reversal never uncovers an earlier day, so the cover alone would not tell.
 */
export function reversedPremiumsOf(
  term: Term,
  ledger: readonly LedgerMovement[],
  eventOn: Day,
): string[] {
  const entries = ledger
    .filter(({ termId }) => termId === term.id)
    .toSorted(
      (a, b) => a.paidOn.localeCompare(b.paidOn) || a.recordedAt.localeCompare(b.recordedAt),
    );
  const reversals = entries.filter((entry) => entry.kind === 'reversal');
  const payments = entries.filter((entry) => entry.kind !== 'reversal');
  const relied: string[] = [];
  let months = 0;
  for (const { id, periods } of payments) {
    const reversal = reversals.find(({ reverses }) => reverses === id);
    if (!reversal) {
      months += periods.reduce((sum, period) => sum + period.months, 0);
      continue;
    }
    const standsAgain = reversal.correctedTo || payments.some(({ replaces }) => replaces === id);
    const opensTerm = id === payments[0]?.id;
    if (!standsAgain && (opensTerm || addMonths(term.anchor, months) < eventOn)) relied.push(id);
  }
  return relied;
}
