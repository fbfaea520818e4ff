import { expect, it } from 'vitest';
import type { PlanId } from '../../catalogue/plans';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { pesos } from '../../shared/money';
import type { Member } from '../../people/members/records';
import { quoteForAmount } from './quote-for-amount';
import { ANCHOR, FIRST, membershipOf } from '../../testing/histories';
import type { LedgerMovement } from '../../membership/types';

function bought(
  ledger: LedgerMovement[],
  planId: PlanId | null,
  amount: number,
  paidOn = ANCHOR,
  today = paidOn,
) {
  const choice = planId && { planId, billing: 'monthly' };
  const member = { birthDate: '1985-03-01', membership: membershipOf(ledger), choice } as Member;
  const due = quoteForAmount(member, { amount: pesos(amount), paidOn }, LAUNCH_PRICES, today);
  const [period] = due?.periods ?? [];
  return `${period?.planId} ${period?.billing} ${(due?.total ?? 0) / 100}`;
}

it.each([
  ['the chosen plan by the month', 'plus', 115_000, 'plus monthly 115000'],
  ['the chosen plan by the year', 'plus', 1_242_000, 'plus annual 1242000'],
  ['any plan when none was chosen', null, 115_000, 'plus monthly 115000'],
  ["the chosen plan, even for another plan's price", 'plus', 49_000, 'plus monthly 115000'],
  ['a year, for twelve months with no discount', 'esencial', 588_000, 'esencial annual 529200'],
  ['never a plan closed to that age', 'senior', 195_000, 'esencial monthly 49000'],
] as const)('quotes a new buyer %s', (_case, planId, amount, expected) => {
  expect(bought([], planId, amount)).toBe(expected);
});

it('quotes a member the plan that they hold, though they looked at another', () => {
  expect(bought([FIRST], 'plus', 49_000)).toBe('esencial monthly 49000');
});

it('quotes arrears as of the day paid or of today, whichever the amount is', () => {
  expect(bought([FIRST], null, 49_000, '2027-03-29', '2027-04-02')).toBe('esencial monthly 49000');
  expect(bought([FIRST], null, 98_000, '2027-03-29', '2027-04-02')).toBe('esencial monthly 98000');
});
