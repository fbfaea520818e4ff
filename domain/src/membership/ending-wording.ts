import { addDays, type Day } from '../shared/calendar/days';
import { formatDay } from '../shared/calendar/format';
import { isLeaving } from './ending';
import { coveredStretchesOf } from './replay';
import type { TermSummary } from './types';

/** The first day after a term's cover. Grace can run out before its ending does. */
export function uncoveredFrom(term: TermSummary): Day {
  const last = coveredStretchesOf(term).at(-1);
  return last ? addDays(last.through, 1) : term.startsOn;
}

/** The first day without cover that is already set. Someone who is leaving pays no more, so grace may end first. */
export const setEndOf = (term: TermSummary): Day | null =>
  isLeaving(term) ? uncoveredFrom(term) : (term.ending?.endsOn ?? null);

/** For a member whose term has an ending: what cover is left to them. */
export function describeCoverLeft(term: TermSummary, today: Day): string {
  const last = coveredStretchesOf(term).at(-1);
  if (!last || last.through < today)
    return `Está sin cobertura desde el ${formatDay(uncoveredFrom(term))}.`;
  const from = last.from > today ? ` desde el ${formatDay(last.from)} y` : '';
  return `Tiene cobertura${from} hasta el ${formatDay(last.through)} inclusive.`;
}
