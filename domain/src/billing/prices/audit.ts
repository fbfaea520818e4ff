import { PLAN_IDS, PLANS, type PlanId } from '../../catalogue/plans';
import { day } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import { formatMoney, type Centavos } from '../../shared/money';

const priceOf = (planId: PlanId) =>
  impersonal((price: Centavos) => `${PLANS[planId].title}: ${formatMoney(price)}`);

const prices = Object.fromEntries(PLAN_IDS.map((planId) => [planId, priceOf(planId)])) as Record<
  PlanId,
  ReturnType<typeof priceOf>
>;

export const priceEvents = {
  'prices-set': auditEvent('Precios nuevos cargados', { day, ...prices }),
  'prices-withdrawn': auditEvent('Precios programados retirados', { day }),
};
