import { isLeaving } from '../../membership/ending';
import { isCovered } from '../../membership/states';
import { nextStepDay, stepOn } from '../../membership/timeline';
import type { Interval, TermSummary } from '../../membership/types';
import { addDays, latest, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { benefitsOn, type BenefitStanding } from './benefits';
import { MAX_PAID_DAYS } from './hospital-stay';
import type { InsuredPerson } from './insured-people';

/** What accepted claims leave of a person's limits in this policy year. */
interface Left {
  year: Interval;
  used: { newbornDays: number };
  stayDaysLeft: number;
  indemnityLeft: (limit: Centavos) => Centavos;
}

/** When a person can use a benefit. */
export type Availability =
  | { when: 'now' }
  /** Their entry day is unknown, so only their policy tells whether the wait is over. */
  | { when: 'if-waited' }
  /** Once arrears are paid. */
  | { when: 'on-paying' }
  | { when: 'from'; day: Day; isUsedUp: boolean }
  /** Their cover ends first. */
  | { when: 'never' };

function isUsedUp({ id, limit, amount }: BenefitStanding, left: Left): boolean {
  if (id === 'daily-allowance') return left.stayDaysLeft === 0;
  if (id === 'newborn') return left.used.newbornDays >= MAX_PAID_DAYS;
  return limit === 'indemnityLimit' && amount !== null && left.indemnityLeft(amount) === 0;
}

/** Every benefit of someone on a running term, with when they can use it. */
export function availabilityOn(
  term: TermSummary,
  person: InsuredPerson,
  left: Left,
  today: Day,
): (BenefitStanding & Availability)[] {
  const coveredFrom = isCovered(stepOn(term.states, today).value)
    ? today
    : nextStepDay(term.states, today, isCovered);

  function availabilityOf(benefit: BenefitStanding): Availability {
    if (!coveredFrom && isLeaving(term)) return { when: 'never' };
    const usedUp = isUsedUp(benefit, left);
    // A higher limit that is being waited for brings something back before the new year does.
    const raise = benefit.changes.find(
      ({ amount }) => benefit.limit === 'indemnityLimit' && left.indemnityLeft(amount) > 0,
    );
    const renewsOn = addDays(left.year.through, 1);
    const refilledOn = raise && raise.from < renewsOn ? raise.from : renewsOn;
    const day = latest(
      coveredFrom ?? today,
      benefit.availableFrom ?? today,
      usedUp ? refilledOn : today,
    );
    if (person.endsOn && person.endsOn <= day) return { when: 'never' };
    if (!benefit.availableFrom && benefit.waitingDays > 0 && day === today && coveredFrom)
      return { when: 'if-waited' };
    if (day > today) return { when: 'from', day, isUsedUp: usedUp && day === refilledOn };
    return { when: coveredFrom ? 'now' : 'on-paying' };
  }

  return benefitsOn(term.plans, person.enteredOn, today).map((benefit) => ({
    ...benefit,
    ...availabilityOf(benefit),
  }));
}
