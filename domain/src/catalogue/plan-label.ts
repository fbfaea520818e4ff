import { PLANS } from './plans';
import { BILLING_NAMES, type PlanChoice } from './prices';

/** Salud Plus, mensual */
export const planLabel = ({ planId, billing }: PlanChoice) =>
  `${PLANS[planId].title}, ${BILLING_NAMES[billing]}`;
