import { addDays, type Day } from '../shared/calendar/days';
import type { Interval, Membership } from './types';

export type CoveredState = 'active' | 'grace';

/** The days ahead in each covered state, so that a query can count either on any later day. */
export type CoveredSpans = Record<CoveredState, Interval | null>;

/** Until the ledger changes, each state has at most one stretch that reaches `today` or later. */
export function coveredSpansFrom({ term }: Membership, today: Day): CoveredSpans {
  const spans: CoveredSpans = { active: null, grace: null };
  term?.states.forEach(({ from, value }, index, states) => {
    const next = states[index + 1];
    if (next && next.from > today && (value === 'active' || value === 'grace'))
      spans[value] = { from, through: addDays(next.from, -1) };
  });
  return spans;
}
