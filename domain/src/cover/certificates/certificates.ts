import {
  earliest,
  firstDayOf,
  lastDayOf,
  latest,
  monthOf,
  type Day,
  type Month,
} from '../../shared/calendar/days';
import type { PlanId } from '../../catalogue/plans';
import { stateOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import type { Interval, Membership, TermSummary } from '../../membership/types';

export const coveredDaysIn = ({ covered }: Membership, month: Month): Interval[] =>
  covered
    .map(({ from, through }) => ({
      from: latest(from, firstDayOf(month)),
      through: earliest(through, lastDayOf(month)),
    }))
    .filter(({ from, through }) => from <= through);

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
