import type { PlanChoice } from '../catalogue/prices';
import { addDays, firstOfNextMonth, type Day } from '../shared/calendar/days';
import { isCovered, isRunning } from './states';
import { nextStepDay, stepOn } from './timeline';
import type { Membership, MembershipState, TermState, TermSummary } from './types';

/** The state of the latest term, which is `none` before it starts. For any day, ask `coverOn`. */
export function stateOn(
  { term, inReview }: Pick<Membership, 'term' | 'inReview'>,
  day: Day,
): MembershipState {
  const state = term && term.startsOn <= day ? stepOn(term.states, day).value : 'none';
  return inReview && !isRunning(state) ? 'pending' : state;
}

interface InTerm {
  term: TermSummary;
  plan: PlanChoice;
  /** The day on which this state began. */
  since: Day;
}

export type Standing = { inReview: boolean } & (
  | { state: 'none' | 'pending' }
  | (InTerm & { state: 'active' | 'grace'; coveredThrough: Day })
  /** `resumesOn` is set once all arrears are paid; until then `lastDay` is the last to pay them. */
  | (InTerm & { state: 'suspended'; lastDay: Day; resumesOn: Day | null })
  | (InTerm & { state: 'lapsed' | 'ended' })
);

/** Where a member stands on a day, with the dates that matter in that state. */
export function standingOn(membership: Membership, day: Day): Standing {
  const { term, inReview } = membership;
  const state = stateOn(membership, day);
  if (state === 'none' || state === 'pending' || !term) {
    return { state: inReview ? 'pending' : 'none', inReview };
  }
  const plan = stepOn(term.plans, day).value;
  const shared = { inReview, term, plan, since: stepOn(term.states, day).from };
  const lastDayWhile = (holds: (state: TermState) => boolean) =>
    addDays(nextStepDay(term.states, day, (next) => !holds(next)) ?? day, -1);
  switch (state) {
    case 'active':
    case 'grace':
      return { ...shared, state, coveredThrough: lastDayWhile(isCovered) };
    case 'suspended': {
      const lastDay = lastDayWhile((next) => next === 'suspended');
      return { ...shared, state, lastDay, resumesOn: nextStepDay(term.states, day, isCovered) };
    }
    case 'lapsed':
    case 'ended':
      return { ...shared, state };
  }
}

/**
 * The term that money paid on a day can go to, if any. Money from before the latest term began goes
 * to that term too, so this says nothing about cover.
 */
export const runningTerm = ({ term }: Membership, day: Day): TermSummary | null =>
  term && isRunning(stepOn(term.states, day).value) ? term : null;

/** When each part of the cover starts for someone who enters on a day. */
export const startDates = (enteredOn: Day) => ({
  indemnity: enteredOn,
  consultation: enteredOn,
  benefits: firstOfNextMonth(enteredOn),
});
