import { expect, test } from 'vitest';
import { debited, GIVEN_UP, ONE_BEHIND, RETRYING } from '../../testing/debits';
import { FIRST, payment } from '../../testing/histories';
import { isLeftToDebit } from './debit';

const TWO = [FIRST, payment('2027-03-28')];

// FIRST pays through 28 February, and TWO through 31 March.
test.each([
  ['the debit is ahead', true, [FIRST], {}, '2027-02-10'],
  ['its answer is a day late', true, [FIRST], {}, '2027-03-01'],
  [
    'the provider names next month before it shows this one',
    true,
    [FIRST],
    { nextDebitOn: '2027-03-28' },
    '2027-03-01',
  ],
  ['it has not come in four days', false, [FIRST], {}, '2027-03-04'],
  ['it is being retried', true, [FIRST], RETRYING, '2027-03-01'],
  ['a buyer’s first is being retried', true, [], RETRYING, '2027-03-01'],
  [
    'its cancellation is pending',
    true,
    [FIRST],
    { ...RETRYING, stopReason: 'customer' },
    '2027-03-01',
  ],
  ['it was cancelled', false, [FIRST], { status: 'cancelled' }, '2027-03-01'],
  ['the provider gave up', false, [FIRST], GIVEN_UP, '2027-03-11'],
  [
    'it gave up before the charge date',
    false,
    [FIRST],
    { nextDebitOn: '2027-03-18' },
    '2027-02-28',
  ],
  ['the next one paid the older premium', false, TWO, ONE_BEHIND, '2027-03-28'],
  [
    'today’s amount has the premium that it takes today',
    true,
    [FIRST],
    { nextDebitOn: '2027-03-31' },
    '2027-03-31',
  ],
  [
    'the missed premium has been paid',
    true,
    [FIRST, payment('2027-03-11')],
    GIVEN_UP,
    '2027-03-11',
  ],
] as const)('when %s, being left to the debit is %s', (_, expected, ledger, debit, today) => {
  expect(isLeftToDebit(debited([...ledger], debit), today)).toBe(expected);
});
