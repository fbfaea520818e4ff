import { addDays, earliest, type Day } from '../shared/calendar/days';
import type { TermSummary } from './types';

/** The last day that is both paid and before any ending. Null for a term that ended as it began. */
export function lastPaidDayOf({
  startsOn,
  chargeDate,
  ending,
}: Pick<TermSummary, 'startsOn' | 'chargeDate' | 'ending'>): Day | null {
  if (!ending) return chargeDate;
  return ending.endsOn > startsOn ? earliest(chargeDate, addDays(ending.endsOn, -1)) : null;
}
