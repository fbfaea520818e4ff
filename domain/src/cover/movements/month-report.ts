import { firstDayOf, type Day, type Month } from '../../shared/calendar/days';
import type { Movement, Position } from './movement';

/** A movement as a month reports it. */
export interface ReportedMovement extends Movement {
  /** It belongs to a month that was already closed. */
  isLate: boolean;
  /** It takes back a movement that a closed month reported, and so counts the other way round. */
  isAnnulment: boolean;
}

export interface MemberReport {
  /** What the insurer knew before the month, and knows after it. */
  before: Movement[];
  after: Movement[];
  rows: ReportedMovement[];
}

const placeOf = (position: Position | null) =>
  position ? `${position.planId}/${String(position.isSuspended)}` : '';

const keyOf = ({ day, kind, cause, before, after }: Movement) =>
  [day, kind, cause, placeOf(before), placeOf(after)].join(' ');

const personOf = ({ policyNumber, personId }: Movement) => `${policyNumber} ${personId}`;

/** Each person's movements from the first on which the two lists disagree. The rest built on it. */
function fromFirstDifference(movements: readonly Movement[], others: readonly Movement[]) {
  const differing = [...new Set(movements.map(personOf))].flatMap((person) => {
    const isTheirs = (movement: Movement) => personOf(movement) === person;
    const keys = others.filter(isTheirs).map(keyOf);
    const own = movements.filter(isTheirs);
    const first = own.findIndex((movement, index) => keyOf(movement) !== keys[index]);
    return first < 0 ? [] : own.slice(first);
  });
  return movements.filter((movement) => differing.includes(movement));
}

/**
 * What a month must report of one member, for the insurer to end up knowing the truth as of `through`.
 * A closed month is never rewritten: what it got wrong is annulled here, and what it missed is late.
 *
 * `known` is what earlier months reported. It is null when the month before this one was not closed,
 * and the past is then taken as it stands.
 */
export function reportMonth(
  actual: readonly Movement[],
  known: readonly Movement[] | null,
  { month, through }: { month: Month; through: Day },
): MemberReport {
  const isPast = ({ day }: Movement) => day < firstDayOf(month);
  const before = [...(known ?? actual.filter(isPast))];
  const after = actual.filter(({ day }) => day <= through);
  const reported = (isAnnulment: boolean) => (movement: Movement) => ({
    ...movement,
    isLate: isPast(movement),
    isAnnulment,
  });
  // Annulments go first and latest first, so that applying the rows in order always makes sense.
  const rows = [
    ...fromFirstDifference(before, after).reverse().map(reported(true)),
    ...fromFirstDifference(after, before).map(reported(false)),
  ];
  return { before, after, rows };
}
