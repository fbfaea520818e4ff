import { expect, test } from 'vitest';
import { membershipOf, payment, period, termFrom } from '../testing/histories';
import { comingPlans } from './coming-plans';
import type { Ending } from './types';

const BOUGHT = '2027-05-15';
const LEDGER = [payment(BOUGHT), payment('2027-05-20', [period('monthly', 'plus')])];

test.each([
  [null, '2027-05-20', ['2027-06-16']],
  [null, '2027-06-16', []],
  ['2027-06-01', '2027-05-20', []],
  ['2027-06-16', '2027-05-20', []],
  ['2027-07-01', '2027-06-02', ['2027-06-16']],
])('with an ending from %s, on %s the changes to come are %j', (endsOn, today, days) => {
  const ending: Ending | null = endsOn ? { reason: 'cancellation', endsOn } : null;
  const { term } = membershipOf(LEDGER, { terms: [termFrom(BOUGHT, { ending })] });
  expect(comingPlans(term!, today).map(({ from }) => from)).toEqual(days);
});
