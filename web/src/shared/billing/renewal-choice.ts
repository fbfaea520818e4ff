import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { BuyerBilling } from '@cobijo/domain/catalogue/prices';
import type { PlanChoice, Term } from '@cobijo/domain/membership/types';
import type { Order } from '@cobijo/domain/billing/ledger/records';

export const asBuyerChoice = ({ planId, billing }: PlanChoice): PlanChoice<BuyerBilling> => ({
  planId,
  billing: billing === 'annual' ? billing : 'monthly',
});

/** The order, if it renews this term and can still be paid. */
export const usableOrder = (order: Order | null | undefined, term: Term, today: Day) =>
  order?.status === 'open' && order.termId === term.id && today <= order.lastDay ? order : null;
