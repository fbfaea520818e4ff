import { expect, test } from 'vitest';
import { membershipOf, payment, termFrom } from '../testing/histories';
import { shownStateOn } from './shown-state';
import type { Ending } from './types';

const BOUGHT = '2027-05-15';
const endingOn = (endsOn: string): Ending => ({ reason: 'cancellation', endsOn });

test.each([
  [null, '2027-06-10', 'active'],
  [null, '2027-06-20', 'grace'],
  [endingOn('2027-07-01'), '2027-06-10', 'leaving'],
  [endingOn('2027-07-01'), '2027-06-20', 'leaving'],
  [endingOn('2027-07-01'), '2027-07-01', 'ended'],
  [endingOn('2027-08-01'), '2027-07-20', 'suspended'],
])('with the ending %j, %s shows as %s', (ending, day, shown) => {
  const membership = membershipOf([payment(BOUGHT)], { terms: [termFrom(BOUGHT, { ending })] });
  expect(shownStateOn(membership, day)).toBe(shown);
});
