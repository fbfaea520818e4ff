import { fold } from '../shared/identifiers/search-keys';
import { ALL_PLANS, type Plan } from './plans';

const squash = (text: string) => fold(text).replace(/[^a-z]/g, '');

/** The plan that a title or id names, however it is cased, accented or spaced. */
export const findPlan = (name: string): Plan | undefined =>
  ALL_PLANS.find((plan) => [squash(plan.title), plan.id].includes(squash(name)));
