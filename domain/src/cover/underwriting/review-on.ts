// Where a review stands on a day: what its deadlines, the policy and the family have done to it.
import { isCovered, isRunning } from '../../membership/states';
import { nextStepDay, stepOn } from '../../membership/timeline';
import type { TermState } from '../../membership/types';
import { HOLDER } from '../../people/members/relative';
import { addDays, daysBetween, earliest, latest, type Day } from '../../shared/calendar/days';
import { dueFrom } from '../../shared/storage/due-mark';
import type { Household } from '../family/family-cover';
import type { EntryReview, ReviewStepKind } from './records';
import { isOver, lastStepOf, turnAfter, withStep } from './steps';

export const isOfHolder = ({ personId }: Pick<EntryReview, 'personId'>) => personId === HOLDER;

/** A relative can also be approved, rejected or taken off the list without going through here. */
function outcomeInFamily(review: EntryReview, { family }: Household): ReviewStepKind | null {
  if (isOfHolder(review)) return null;
  const status = family.find(({ id }) => id === review.personId)?.status;
  return status
    ? ({ pending: null, approved: 'accepted', rejected: 'declined' } as const)[status]
    : 'left';
}

/** Since when the policy gives nothing to review, if so, and the next day on which that changes. */
function pauseOn(review: EntryReview, { membership: { term } }: Household, today: Day) {
  if (term?.id !== review.termId) return { since: term?.startsOn ?? today, changesOn: null };
  // Having cancelled does not waive the whole refund that goes with refusing an exclusion.
  const mayStillLeave =
    isOfHolder(review) &&
    lastStepOf(review).kind === 'exclusion-proposed' &&
    ['cancellation', 'renunciation'].includes(term.ending?.reason ?? '');
  const goesOn = (state: TermState) =>
    mayStillLeave || (isOfHolder(review) ? isRunning(state) : isCovered(state));
  const { from, value } = stepOn(term.states, today);
  return {
    since: goesOn(value) ? null : from,
    changesOn: nextStepDay(term.states, today, (state) => goesOn(state) !== goesOn(value)),
  };
}

/** What a missed deadline does. A relative has no cover to leave standing, and waits on, overdue. */
function stepBySilence(review: EntryReview): ReviewStepKind | null {
  if (turnAfter(lastStepOf(review).kind) === 'member') return 'unanswered';
  return isOfHolder(review) ? 'accepted-by-silence' : null;
}

/** Each silence is dated the day after its deadline, however late this is asked. */
export function reviewOn(review: EntryReview, household: Household, today: Day): EntryReview {
  const { dueOn, pausedOn } = review;
  if (!dueOn || isOver(review)) return { ...review, workDue: null };
  const outcome = outcomeInFamily(review, household);
  if (outcome) return reviewOn(withStep(review, outcome, today), household, today);

  const { since, changesOn } = pauseOn(review, household, today);
  if (pausedOn && !since) {
    const resumed = { ...review, pausedOn: null };
    const daysPaused = Math.max(0, daysBetween(pausedOn, today));
    return reviewOn({ ...resumed, dueOn: addDays(dueOn, daysPaused) }, household, today);
  }
  const silence = pausedOn ? null : stepBySilence(review);
  const silentOn = addDays(dueOn, 1);
  if (silence && silentOn <= earliest(today, since ?? today))
    return reviewOn(withStep(review, silence, silentOn), household, today);

  const { kind, on } = lastStepOf(review);
  if (since) {
    const paused = { ...review, pausedOn: pausedOn ?? latest(since, on) };
    return { ...paused, turn: null, workDue: dueFrom(changesOn) };
  }
  const nextDay = silence ? earliest(silentOn, changesOn ?? silentOn) : changesOn;
  return { ...review, turn: turnAfter(kind), workDue: dueFrom(nextDay) };
}
