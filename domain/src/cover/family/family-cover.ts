import { FAMILY } from '../../catalogue/policy';
import { coveredStretchesOf } from '../../membership/replay';
import { runningTerm, stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import type { Interval, Membership, TermSummary } from '../../membership/types';
import type { Relative, RelativeDetails } from '../../people/members/relative';
import {
  addDays,
  addMonths,
  earliest,
  firstOfNextMonth,
  latest,
  type Day,
  type Month,
} from '../../shared/calendar/days';
import { termDaysIn, type Policies } from '../certificates/certificates';

export interface Household {
  family: Relative[];
  membership: Membership;
}

export type InsuredRelative = Relative & { enteredOn: Day };

/** The birthday on which a child reaches the age limit. Null for someone who has no limit. */
export const comingOfAge = (relative: RelativeDetails) =>
  relative.relation === 'child' && !(relative.isTotallyDisabled ?? relative.staysPastAgeLimit)
    ? addMonths(relative.birthDate, 12 * FAMILY.childAgeLimit)
    : null;

export function ageEndOf(relative: RelativeDetails): Day | null {
  const birthday = comingOfAge(relative);
  return birthday && firstOfNextMonth(birthday);
}

/** The first day without cover, by removal or by age, whatever becomes of the holder. */
export function endOf(relative: Relative): Day | null {
  const [first, ...rest] = [relative.endsOn, ageEndOf(relative)].filter((day) => day !== null);
  return first ? earliest(first, ...rest) : null;
}

const hasEnded = (relative: Relative, day: Day) => {
  const endsOn = endOf(relative);
  return endsOn !== null && endsOn <= day;
};

const hasEntered = (relative: Relative): relative is InsuredRelative => relative.enteredOn !== null;

/** Who is on a term's policy on a day. They are covered exactly when the holder is. */
export const insuredRelatives = (family: Relative[], termId: number, day: Day) =>
  family
    .filter(hasEntered)
    .filter((each) => each.termId === termId && each.enteredOn <= day && !hasEnded(each, day));

export type RelativeState = 'pending' | 'rejected' | 'covered' | 'suspended' | 'ended';

export function relativeStateOn(
  relative: Relative,
  membership: Membership,
  day: Day,
): RelativeState {
  if (relative.status === 'rejected') return 'rejected';
  if (runningTerm(membership, day)?.id !== relative.termId) return 'ended';
  if (relative.status === 'pending') return 'pending';
  if (hasEnded(relative, day)) return 'ended';
  return isCovered(stateOn(membership, day)) ? 'covered' : 'suspended';
}

export const isOnPolicy = (relative: Relative, membership: Membership, day: Day) =>
  ['covered', 'suspended'].includes(relativeStateOn(relative, membership, day));

export const relativesIn = ({ family, membership }: Household, day: Day, states: RelativeState[]) =>
  family.filter((relative) => states.includes(relativeStateOn(relative, membership, day)));

/** Those who are on the policy, or asking to be. */
export const currentRelatives = (household: Household, day: Day) =>
  relativesIn(household, day, ['pending', 'covered', 'suspended']);

/** What an admin can decide on today. While the holder is suspended, a request waits. */
export const awaitingApproval = (household: Household, day: Day) =>
  isCovered(stateOn(household.membership, day)) ? relativesIn(household, day, ['pending']) : [];

/** The part of the holder's covered days on which a relative was on the policy. */
function shareOf(relative: InsuredRelative, holderDays: Interval[]): Interval[] {
  const endsOn = endOf(relative);
  return holderDays
    .map(({ from, through }) => ({
      from: latest(from, relative.enteredOn),
      through: endsOn ? earliest(through, addDays(endsOn, -1)) : through,
    }))
    .filter(({ from, through }) => from <= through);
}

/** Everyone who entered a term's policy, with their covered days, should nothing more be paid. */
export const familyCoveredUnder = (family: Relative[], term: TermSummary) =>
  family
    .filter(hasEntered)
    .filter(({ termId }) => termId === term.id)
    .map((relative) => ({ relative, days: shareOf(relative, coveredStretchesOf(term)) }));

/** Each relative who had cover in a month under a term, with the days of it. */
export function familyCoveredIn(holder: Household & Policies, termId: number, month: Month) {
  const holderDays = termDaysIn(holder, termId, month);
  return holder.family
    .filter(hasEntered)
    .filter((relative) => relative.termId === termId)
    .map((relative) => ({ relative, days: shareOf(relative, holderDays) }))
    .filter(({ days }) => days.length > 0);
}
