import { addMonths, earliest, type Day } from '../../shared/calendar/days';
import { ageEndOf, endOf, relativesIn, type Household } from './family-cover';
import type { Relative } from '../../people/members/relative';

const NOTICE_MONTHS = 1;

/** Children on the policy whose age will end their cover before anything else does. */
export function childrenAgeingOut(household: Household, today: Day) {
  const holderEndsOn = household.membership.term?.ending?.endsOn;
  return relativesIn(household, today, ['covered', 'suspended']).flatMap((child) => {
    const endsOn = ageEndOf(child);
    const isFirst = endsOn && endsOn === endOf(child) && !(holderEndsOn && holderEndsOn <= endsOn);
    return isFirst ? [{ child, endsOn, noticeOn: addMonths(endsOn, -NOTICE_MONTHS) }] : [];
  });
}

const untold = (household: Household, today: Day) =>
  childrenAgeingOut(household, today).filter(({ child, endsOn }) => child.ageEndTold !== endsOn);

/** The notice owed today. Cover ends with a month, so there is one at most, however many children. */
export function ageNoticeOn(
  household: Household,
  today: Day,
): { endsOn: Day; children: Relative[] } | null {
  const due = untold(household, today).filter(({ noticeOn }) => noticeOn <= today);
  return due[0] ? { endsOn: due[0].endsOn, children: due.map(({ child }) => child) } : null;
}

/** The reminder job's next day for a member: `due`, unless a child's notice comes first. */
export function withAgeNotices(due: Day | null, household: Household, today: Day): Day | null {
  const noticeDays = untold(household, today).map(({ noticeOn }) => noticeOn);
  const [first, ...rest] = due ? [due, ...noticeDays] : noticeDays;
  return first ? earliest(first, ...rest) : null;
}
