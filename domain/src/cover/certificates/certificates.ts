import type { PlanId } from '../../catalogue/plans';
import { refundsInFull } from '../../membership/ending';
import { coveredStretchesOf } from '../../membership/replay';
import { stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import type { Interval, Membership, TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import {
  addDays,
  earliest,
  firstDayOf,
  lastDayOf,
  latest,
  monthOf,
  type Day,
  type Month,
} from '../../shared/calendar/days';

export const daysWithin = (stretches: Interval[], month: Month): Interval[] =>
  stretches
    .map(({ from, through }) => ({
      from: latest(from, firstDayOf(month)),
      through: earliest(through, lastDayOf(month)),
    }))
    .filter(({ from, through }) => from <= through);

/** Under any term. For what a certificate may say of its own policy, ask `termDaysIn`. */
export const coveredDaysIn = ({ covered }: Membership, month: Month): Interval[] =>
  daysWithin(covered, month);

export type Policies = Pick<Member, 'membership' | 'terms'>;

/** The days of a month that one term covered. Two terms can share a month, and even touch. */
export function termDaysIn(
  { membership, terms }: Policies,
  termId: number,
  month: Month,
): Interval[] {
  if (membership.term?.id === termId) return daysWithin(coveredStretchesOf(membership.term), month);
  const [term, next] = terms.filter(({ id }) => id >= termId);
  if (!term || !next) return [];
  const own = membership.covered.map(({ from, through }) => ({
    from: latest(from, term.startsOn),
    through: earliest(through, addDays(next.startsOn, -1)),
  }));
  return daysWithin(own, month);
}

export interface EarlierPolicy {
  policyNumber: string;
  coveredDays: Interval[];
}

/**
 * A month has one certificate, so it also names the policies that ended earlier in that month. One
 * that was withdrawn, or that only lost its payments, is not worth certifying: it was not paid for.
 */
export const earlierPoliciesIn = (
  policies: Policies,
  termId: number,
  month: Month,
): EarlierPolicy[] =>
  policies.terms
    .filter(({ id, ending }) => id < termId && ending && !refundsInFull(ending))
    .map(({ id, policyNumber }) => ({ policyNumber, coveredDays: termDaysIn(policies, id, month) }))
    .filter(({ coveredDays }) => coveredDays.length > 0);

export interface PlanChange {
  on: Day;
  from: PlanId;
  to: PlanId;
}

/** The changes of plan that split a month, so that its certificate claims neither for all of it. */
export const planChangesIn = ({ plans }: TermSummary, month: Month): PlanChange[] =>
  plans.flatMap(({ from: on, value: { planId: to } }, index) => {
    const from = plans[index - 1]?.value.planId ?? to;
    return from !== to && monthOf(on) === month && on > firstDayOf(month) ? [{ on, from, to }] : [];
  });

/** A past month's certificate states a past fact. This month's is only for someone covered today. */
export const canDownloadCertificate = (membership: Membership, month: Month, today: Day) =>
  coveredDaysIn(membership, month).length > 0 &&
  (month < monthOf(today) || (month === monthOf(today) && isCovered(stateOn(membership, today))));
