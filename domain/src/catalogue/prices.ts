import type { MonthCount, Day } from '../shared/calendar/days';
import { pesos, type Centavos } from '../shared/money';
import type { PlanId } from './plans';
import { ANNUAL_DISCOUNT_PERCENT } from './advertised-policy';

/** What a buyer can choose. Six months at once is only recorded by an admin or imported. */
export const BUYER_BILLINGS = ['monthly', 'annual'] as const;
export type BuyerBilling = (typeof BUYER_BILLINGS)[number];
export const BILLINGS = ['monthly', 'semiannual', 'annual'] as const;
export type Billing = (typeof BILLINGS)[number];

export const BILLING_MONTHS: Record<Billing, MonthCount> = {
  monthly: 1,
  semiannual: 6,
  annual: 12,
};
export const BILLING_NAMES: Record<Billing, string> = {
  monthly: 'mensual',
  semiannual: 'semestral',
  annual: 'anual',
};

export type MonthlyPrices = Readonly<Record<PlanId, Centavos>>;

export interface DatedPrices {
  from: Day;
  monthly: MonthlyPrices;
}

/** Oldest first. The first also prices any day before it. */
export type PriceList = readonly [DatedPrices, ...DatedPrices[]];

export const LAUNCH_PRICES: PriceList = [
  {
    from: '2026-01-01',
    monthly: { esencial: pesos(49_000), plus: pesos(115_000), senior: pesos(195_000) },
  },
];

export const pricesOn = (list: PriceList, day: Day): MonthlyPrices =>
  (list.findLast(({ from }) => from <= day) ?? list[0]).monthly;

export function premiumOf(prices: MonthlyPrices, planId: PlanId, billing: Billing): Centavos {
  const percent = billing === 'annual' ? 100 - ANNUAL_DISCOUNT_PERCENT : 100;
  return Math.round((prices[planId] * BILLING_MONTHS[billing] * percent) / 100);
}

/** The body of `/prices.json`. */
export interface PublishedPrices {
  today: Day;
  monthly: MonthlyPrices;
  list: PriceList;
}

export interface PlanChoice<Kind extends Billing = Billing> {
  planId: PlanId;
  billing: Kind;
}
