// The two dates of a policy. Every screen, e-mail and PDF takes their names and their days from here.
import { addDays, earliest, type Day } from '../shared/calendar/days';
import { formatDay } from '../shared/calendar/format';
import { coveredStretchesOf } from './replay';
import type { TermSummary } from './types';

export const DUE_DATE = 'Vencimiento';

type PaidTerm = Pick<TermSummary, 'startsOn' | 'chargeDate'> & { ending: { endsOn: Day } | null };

/**
 * "Vencimiento": the last paid day, on which the next premium falls due. An ending cuts it short.
 * Null for a term that ended as it began.
 */
export function dueDateOf({ startsOn, chargeDate, ending }: PaidTerm): Day | null {
  if (!ending) return chargeDate;
  return ending.endsOn > startsOn ? earliest(chargeDate, addDays(ending.endsOn, -1)) : null;
}

export const COVERED_THROUGH = 'Cubierto hasta';

/**
 * "Cubierto hasta": the last day of cover if nothing more is paid, grace included. It is in the past
 * for someone with no cover today, and null if the term has given none.
 */
export const coveredThroughOf = (term: TermSummary, today: Day): Day | null =>
  coveredStretchesOf(term).findLast(({ from }) => from <= today)?.through ?? null;

const factOf = (name: string, day: Day | null) =>
  day ? [{ term: name, value: formatDay(day) }] : [];

/** Each date under its name, as the rows of a list of facts: one row, or none if it has no day. */
export const dueDateFact = (term: PaidTerm) => factOf(DUE_DATE, dueDateOf(term));

export const coveredThroughFact = (term: TermSummary, today: Day) =>
  factOf(COVERED_THROUGH, coveredThroughOf(term, today));

/** The due date in a sentence, for an active member. Nothing falls due once paid up to an ending. */
export function describeDueDate(term: PaidTerm): string {
  const day = formatDay(dueDateOf(term) ?? term.chargeDate);
  return term.ending && term.ending.endsOn <= addDays(term.chargeDate, 1)
    ? `Tiene cobertura hasta el ${day} inclusive.`
    : `Su próxima cuota vence el ${day}.`;
}
