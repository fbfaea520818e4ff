import type { Order } from '@cobijo/domain/billing/orders/records';
import type { BuyerBilling, PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { Term } from '@cobijo/domain/membership/types';
import type { Day } from '@cobijo/domain/shared/calendar/days';

export const asBuyerChoice = ({ planId, billing }: PlanChoice): PlanChoice<BuyerBilling> => ({
  planId,
  billing: billing === 'annual' ? billing : 'monthly',
});

/** The order, if it renews this term and can still be paid. */
export const usableOrder = (order: Order | null | undefined, term: Term, today: Day) =>
  order?.status === 'open' && order.termId === term.id && today <= order.lastDay ? order : null;
