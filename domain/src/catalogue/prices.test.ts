import { expect, it } from 'vitest';
import { pesos } from '../shared/money';
import { LAUNCH_PRICES, premiumOf, pricesOn, type PriceList } from './prices';

const launch = LAUNCH_PRICES[0].monthly;

it.each([
  ['esencial', 49_000, 294_000, 529_200],
  ['plus', 115_000, 690_000, 1_242_000],
  ['senior', 195_000, 1_170_000, 2_106_000],
] as const)('prices %s, discounting only the year', (planId, month, halfYear, year) => {
  expect(premiumOf(launch, planId, 'monthly')).toBe(pesos(month));
  expect(premiumOf(launch, planId, 'semiannual')).toBe(pesos(halfYear));
  expect(premiumOf(launch, planId, 'annual')).toBe(pesos(year));
});

it('rounds a discounted year to whole centavos', () => {
  expect(premiumOf({ ...launch, plus: 101 }, 'plus', 'annual')).toBe(1091);
});

it('applies a price from its day on, and the first one before any', () => {
  const raised = { ...launch, plus: pesos(120_000) };
  const list: PriceList = [LAUNCH_PRICES[0], { from: '2027-03-01', monthly: raised }];
  expect(pricesOn(list, '2020-01-01')).toEqual(launch);
  expect(pricesOn(list, '2027-02-28')).toEqual(launch);
  expect(pricesOn(list, '2027-03-01')).toEqual(raised);
});
