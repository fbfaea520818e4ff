import { expect, test } from 'vitest';
import { GIVEN_UP, RETRYING, subscription } from '../../testing/debits';
import { FIRST, membershipOf } from '../../testing/histories';
import { nextCheckOf } from './debit-check';

// The debit's day is 28 February, and nothing is paid after January.
test.each([
  [{}, '2027-02-10', '2027-02-27'],
  [{}, '2027-02-27', '2027-02-28'],
  [{}, '2027-02-28', '2027-03-01'],
  // The provider names next month's day before it shows this month's charge.
  [{ nextDebitOn: '2027-03-28' }, '2027-03-01', '2027-03-02'],
  [RETRYING, '2027-03-05', '2027-03-06'],
  [GIVEN_UP, '2027-03-11', '2027-03-27'],
  // Grace ends before its next day.
  [{ ...GIVEN_UP, nextDebitOn: '2027-04-20' }, '2027-03-29', '2027-03-31'],
  [{ status: 'paused', nextDebitOn: null }, '2027-02-10', '2027-02-11'],
  [{ status: 'pending' }, '2027-02-10', 'next-run'],
  [{ termId: null }, '2027-02-10', 'next-run'],
  [{ request: 'change-amount' }, '2027-02-10', 'next-run'],
  [{ stopReason: 'customer' }, '2027-02-10', 'next-run'],
  [{ status: 'cancelled', stopReason: 'customer' }, '2027-02-10', null],
] as const)('a debit with %o, checked on %s, is next checked %s', (changes, today, next) => {
  expect(nextCheckOf(subscription(changes), membershipOf([FIRST]), today)).toBe(next);
});
