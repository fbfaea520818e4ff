import { ageOn, type Day } from '../shared/calendar/days';
import { settings } from '../shared/settings';
import { ALL_PLANS, PLANS, type Plan, type PlanId } from './plans';

export interface AgeProblem {
  message: string;
  /** The plans that this person could take instead. */
  alternatives: Plan[];
}

const admits = ({ entryAge }: Plan, age: number) => entryAge.min <= age && age <= entryAge.max;

/** Why someone cannot enter the plan, or any plan when none is named. Null when they can. */
export function entryAgeProblem(
  planId: PlanId | null,
  birthDate: Day,
  today: Day,
): AgeProblem | null {
  const age = ageOn(birthDate, today);
  const alternatives = ALL_PLANS.filter((plan) => admits(plan, age));
  if (alternatives.length === 0) {
    const min = Math.min(...ALL_PLANS.map(({ entryAge }) => entryAge.min));
    const max = Math.max(...ALL_PLANS.map(({ entryAge }) => entryAge.max));
    const message = `Nuestros planes admiten titulares de ${min} a ${max} años. Escríbanos a ${settings.emails.support} y lo orientamos.`;
    return { message, alternatives };
  }
  if (!planId || admits(PLANS[planId], age)) return null;
  const { title, entryAge } = PLANS[planId];
  const fitting = alternatives.map((plan) => plan.title).join(' o ');
  const message = `${title} admite titulares de ${entryAge.min} a ${entryAge.max} años. Con ${age} años le corresponde ${fitting}.`;
  return { message, alternatives };
}
