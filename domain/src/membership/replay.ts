import { PLANS } from '../catalogue/plans';
import { addDays, addMonths, firstOfNextMonth, latest, type Day } from '../shared/calendar/days';
import { wasRefundedInFull } from './holds-cuil';
import { endTerm, replayTerm } from './replay-term';
import { stateOn } from './standing';
import { isCovered } from './states';
import type { Interval, Membership, LedgerMovement, Term, TermSummary } from './types';

export interface History {
  terms: readonly Term[];
  ledger: readonly LedgerMovement[];
  birthDate: Day;
  inReview: boolean;
}

export function limitByAge(term: TermSummary, birthDate: Day, catalogue = PLANS): TermSummary {
  const { maxPermanenceAge } = catalogue[term.renewsAs.planId];
  if (maxPermanenceAge === undefined) return term;
  const endsOn = firstOfNextMonth(addMonths(birthDate, 12 * maxPermanenceAge));
  return endTerm(term, { reason: 'age', endsOn });
}

/** Every term closes with an uncovered state, so each covered step has one after it. */
const coveredSteps = ({ states }: TermSummary): Interval[] =>
  states.flatMap(({ from, value }, index) => {
    const next = states[index + 1];
    return isCovered(value) && next ? [{ from, through: addDays(next.from, -1) }] : [];
  });

function merge(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const interval of intervals.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const last = merged.at(-1);
    if (last && interval.from <= addDays(last.through, 1)) {
      last.through = latest(last.through, interval.through);
    } else {
      merged.push({ ...interval });
    }
  }
  return merged;
}

/** A term's unbroken stretches of cover. */
export const coveredStretchesOf = (term: TermSummary) => merge(coveredSteps(term));

/** The uncovered days between a term's stretches of cover. */
export const gapsOf = (term: TermSummary): Interval[] =>
  coveredStretchesOf(term).flatMap(({ through }, index, stretches) => {
    const next = stretches[index + 1];
    return next ? [{ from: addDays(through, 1), through: addDays(next.from, -1) }] : [];
  });

/** Every term, oldest first, with its states and plans by day. */
export const replayTerms = (
  { terms, ledger, birthDate }: Omit<History, 'inReview'>,
  catalogue = PLANS,
): TermSummary[] =>
  terms.map((term) => {
    const movements = ledger.filter(({ termId }) => termId === term.id);
    return limitByAge(replayTerm(term, movements), birthDate, catalogue);
  });

/** The membership function: a member's whole history in, today's state and the covered days out. */
export function replayMembership(history: History, today: Day, catalogue = PLANS): Membership {
  const { inReview } = history;
  const terms = replayTerms(history, catalogue);
  const term = terms.at(-1) ?? null;
  const paid = terms.filter(({ isVoid }) => !isVoid);
  const isRefunded =
    paid.length > 0 && paid.every((each) => wasRefundedInFull(each, history.ledger));
  return {
    state: stateOn({ term, inReview }, today),
    judgedOn: today,
    inReview,
    hasPaid: paid.length > 0,
    ...(isRefunded && { isRefunded }),
    covered: merge(terms.flatMap(coveredSteps)),
    term,
  };
}
