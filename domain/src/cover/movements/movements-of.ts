import { isRunning } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { TermSummary } from '../../membership/types';
import { HOLDER, type Relative } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { endOf, familyCoveredUnder, type InsuredRelative } from '../family/family-cover';
import type { EndingCause, EntryCause, Movement, Position } from './movement';

/** One person's place on one policy. */
interface Seat {
  who: Pick<Movement, 'policyNumber' | 'personId' | 'relation'>;
  /** Every day on which their position may change. */
  days: Day[];
  positionOn: (day: Day) => Position | null;
  entryCause: EntryCause;
  endingCauseOn: (day: Day) => EndingCause;
}

function holderSeat(term: TermSummary): Seat {
  return {
    who: { policyNumber: term.policyNumber, personId: HOLDER, relation: null },
    days: [...term.states, ...term.plans].map(({ from }) => from),
    positionOn(day) {
      const state = stepOn(term.states, day).value;
      if (day < term.startsOn || !isRunning(state)) return null;
      return { planId: stepOn(term.plans, day).value.planId, isSuspended: state === 'suspended' };
    },
    entryCause: term.declarationId === null ? 'import' : 'purchase',
    endingCauseOn: (day) =>
      stepOn(term.states, day).value === 'ended' && term.ending ? term.ending.reason : 'lapse',
  };
}

function relativeSeat(holder: Seat, relative: InsuredRelative): Seat {
  const endsOn = endOf(relative);
  const hasLeftBy = (day: Day) => endsOn !== null && endsOn <= day;
  return {
    who: { ...holder.who, personId: relative.id, relation: relative.relation },
    days: [...holder.days, relative.enteredOn, ...(endsOn ? [endsOn] : [])],
    positionOn: (day) =>
      day < relative.enteredOn || hasLeftBy(day) ? null : holder.positionOn(day),
    entryCause: 'family',
    endingCauseOn(day) {
      if (!hasLeftBy(day)) return 'holder-ended';
      return endsOn === relative.endsOn ? 'removed' : 'age';
    },
  };
}

function movementsBetween(
  seat: Seat,
  day: Day,
  before: Position | null,
  after: Position | null,
): Movement[] {
  const movement = { ...seat.who, day, cause: null, before, after };
  if (!before) return after ? [{ ...movement, kind: 'entry', cause: seat.entryCause }] : [];
  if (!after) return [{ ...movement, kind: 'ending', cause: seat.endingCauseOn(day) }];
  const onNewPlan = { ...before, planId: after.planId };
  const movements: Movement[] = [];
  if (before.planId !== after.planId)
    movements.push({ ...movement, kind: 'plan-change', after: onNewPlan });
  if (before.isSuspended !== after.isSuspended) {
    const kind = after.isSuspended ? 'suspension' : 'reinstatement';
    movements.push({ ...movement, kind, before: onNewPlan });
  }
  return movements;
}

const movementsOfSeat = (seat: Seat): Movement[] =>
  [...new Set(seat.days)].sort().flatMap((day, index, days) => {
    const previous = days[index - 1];
    const before = previous ? seat.positionOn(previous) : null;
    return movementsBetween(seat, day, before, seat.positionOn(day));
  });

/** A policy that was sold and then ended as of its first day covers no day, but both things happened. */
function movementsOfEmptyTerm(term: TermSummary, holder: Seat): Movement[] {
  const day = term.startsOn;
  if (term.isVoid || holder.endingCauseOn(day) === 'lapse') return [];
  const position = { planId: stepOn(term.plans, day).value.planId, isSuspended: false };
  return [
    ...movementsBetween(holder, day, null, position),
    ...movementsBetween(holder, day, position, null),
  ];
}

function movementsOfTerm(term: TermSummary, family: Relative[]): Movement[] {
  const holder = holderSeat(term);
  const own = movementsOfSeat(holder);
  if (own.length === 0) return movementsOfEmptyTerm(term, holder);
  const relatives = familyCoveredUnder(family, term).map(({ relative }) =>
    relativeSeat(holder, relative),
  );
  return [...own, ...relatives.flatMap(movementsOfSeat)];
}

/**
 * Every movement of a holder and their relatives, by day. Like the terms' states, it includes what
 * will happen if nothing more is paid, so cut it at the day that matters.
 */
export const movementsOf = (terms: readonly TermSummary[], family: Relative[]): Movement[] =>
  terms.flatMap((term) => movementsOfTerm(term, family)).sort((a, b) => a.day.localeCompare(b.day));
