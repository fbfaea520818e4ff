import { PLANS } from '../../catalogue/plans';
import { WAITING_PERIODS, type WaitingPeriodId } from '../../catalogue/policy';
import type { PlanChoice } from '../../catalogue/prices';
import { startDates } from '../../membership/standing';
import { stepOn } from '../../membership/timeline';
import type { Timeline } from '../../membership/types';
import { addDays, latest, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';

export type BenefitId = WaitingPeriodId | 'consultation' | 'pharmacy' | 'fracture';
type Limit = 'indemnityLimit' | 'dailyHospitalLimit';
type Plans = Timeline<PlanChoice>;

export interface Benefit {
  id: BenefitId;
  name: string;
  waitingDays: number;
  /** The plan's figure that caps it. Without one, the policy sets the amount. */
  limit?: Limit;
}

const LIMITS: Partial<Record<BenefitId, Limit>> = {
  'serious-illness': 'indemnityLimit',
  'renal-failure': 'indemnityLimit',
  surgery: 'indemnityLimit',
  'uterine-evacuation': 'indemnityLimit',
  'cardiac-and-birth': 'indemnityLimit',
  transplant: 'indemnityLimit',
  prostheses: 'indemnityLimit',
  'daily-allowance': 'dailyHospitalLimit',
};

const BENEFITS: readonly Benefit[] = [
  { id: 'consultation', name: 'Consultas por videollamada', waitingDays: 0 },
  { id: 'fracture', name: 'Fractura de huesos', waitingDays: 0 },
  { id: 'pharmacy', name: 'Descuento en farmacias', waitingDays: 0 },
  ...WAITING_PERIODS.map(({ id, benefit, days }) => ({
    id,
    name: benefit,
    waitingDays: days,
    limit: LIMITS[id],
  })),
];

export function benefitOf(id: BenefitId): Benefit {
  const benefit = BENEFITS.find((each) => each.id === id);
  if (!benefit) throw new Error(`The catalogue lacks the benefit ${id}`);
  return benefit;
}

/** The entry day is the first day of the wait, so a 60-day wait is over on day 61. */
const firstDayFor = ({ id, waitingDays }: Benefit, enteredOn: Day) =>
  id === 'pharmacy' ? startDates(enteredOn).benefits : addDays(enteredOn, waitingDays);

/**
 * The lowest limit held during the waiting period before a day. So an increase has to be waited
 * for, the earlier limit holds meanwhile, and a reduction applies at once.
 */
export function limitOn(plans: Plans, limit: Limit, waitingDays: number, day: Day): Centavos {
  const since = addDays(day, -waitingDays);
  const held = [stepOn(plans, since), ...plans.filter(({ from }) => since < from && from <= day)];
  return Math.min(...held.map(({ value }) => PLANS[value.planId][limit]));
}

export interface BenefitStanding extends Benefit {
  /** Null when the entry day is unknown, and only the policy can tell. */
  availableFrom: Day | null;
  /** The limit on the day asked about, or else on its first day. */
  amount: Centavos | null;
  /** What a change of plan will do to that limit. */
  changes: { from: Day; amount: Centavos }[];
}

function standingOf(benefit: Benefit, plans: Plans, enteredOn: Day | null, day: Day) {
  const { limit, waitingDays } = benefit;
  const availableFrom = enteredOn && firstDayFor(benefit, enteredOn);
  if (!limit) return { ...benefit, availableFrom, amount: null, changes: [] };
  const first = latest(day, availableFrom ?? day);
  const turns = plans.flatMap(({ from }) => [from, addDays(from, waitingDays)]);
  const steps = [first, ...turns.filter((turn) => turn > first).sort()].map((from) => ({
    from,
    amount: limitOn(plans, limit, waitingDays, from),
  }));
  return {
    ...benefit,
    availableFrom,
    amount: limitOn(plans, limit, waitingDays, first),
    changes: steps.filter(({ amount }, at) => at > 0 && amount !== steps[at - 1]?.amount),
  };
}

/** Every benefit of someone who entered on a day, by when it becomes available. */
export const benefitsOn = (plans: Plans, enteredOn: Day | null, day: Day): BenefitStanding[] =>
  BENEFITS.map((benefit) => standingOf(benefit, plans, enteredOn, day)).sort(
    (a, b) =>
      (a.availableFrom ?? '').localeCompare(b.availableFrom ?? '') || a.waitingDays - b.waitingDays,
  );

export const isWaitOver = ({ availableFrom }: BenefitStanding, day: Day) =>
  availableFrom !== null && availableFrom <= day;
