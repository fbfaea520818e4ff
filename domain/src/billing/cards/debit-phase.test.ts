import { expect, test } from 'vitest';
import type { Member } from '../../people/members/records';
import { GIVEN_UP, ONE_BEHIND, RETRYING } from '../../testing/debits';
import { FIRST, membershipOf, payment } from '../../testing/histories';
import { debitPhase } from './debit-phase';

// FIRST pays from 31 January through 28 February.
test.each([
  ['scheduled', [FIRST], '2027-02-28', { nextDebitOn: '2027-02-28' }],
  ['scheduled', [FIRST], '2027-03-01', { nextDebitOn: '2027-02-28' }],
  ['retrying', [FIRST], '2027-03-01', { nextDebitOn: '2027-03-28', isRetrying: true }],
  ['failed', [FIRST], '2027-03-11', GIVEN_UP],
  ['behind', [FIRST, payment('2027-03-28')], '2027-04-01', ONE_BEHIND],
  ['scheduled', [FIRST, payment('2027-03-11')], '2027-03-11', GIVEN_UP],
  // Stored without its last instalment, so nothing is said of how that went.
  ['behind', [FIRST], '2027-03-11', { nextDebitOn: '2027-03-28' }],
  ['stopping', [FIRST], '2027-03-01', { ...RETRYING, isStopping: true }],
  ['starting', [], '2027-01-31', { nextDebitOn: '2027-01-31' }],
  ['starting', [], '2027-02-01', { nextDebitOn: '2027-02-28' }],
  ['failed', [], '2027-02-10', { nextDebitOn: '2027-02-28' }],
  ['paused', [FIRST], '2027-03-11', { status: 'paused' }],
])('a debit is %s (case %#)', (phase, ledger, today, changes) => {
  const debit = { status: 'authorized', isRetrying: false, nextDebitOn: null, ...changes };
  expect(debitPhase({ debit, membership: membershipOf(ledger) } as Member, today)).toBe(phase);
});
