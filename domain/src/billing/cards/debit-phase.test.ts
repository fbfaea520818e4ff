import { expect, test } from 'vitest';
import type { Member } from '../../people/members/records';
import { debitPhase } from './debit-phase';
import { FIRST, membershipOf } from '../../testing/histories';

// FIRST pays from 31 January through 28 February.
test.each([
  ['scheduled', [FIRST], '2027-02-28', { nextDebitOn: '2027-02-28' }],
  ['scheduled', [FIRST], '2027-03-01', { nextDebitOn: '2027-02-28' }],
  ['retrying', [FIRST], '2027-03-01', { nextDebitOn: '2027-03-28', isRetrying: true }],
  ['failed', [FIRST], '2027-03-11', { nextDebitOn: '2027-03-28' }],
  ['starting', [], '2027-01-31', { nextDebitOn: '2027-01-31' }],
  ['starting', [], '2027-02-01', { nextDebitOn: '2027-02-28' }],
  ['failed', [], '2027-02-10', { nextDebitOn: '2027-02-28' }],
  ['paused', [FIRST], '2027-03-11', { status: 'paused' }],
])('a debit is %s (case %#)', (phase, ledger, today, changes) => {
  const debit = { status: 'authorized', isRetrying: false, nextDebitOn: null, ...changes };
  expect(debitPhase({ debit, membership: membershipOf(ledger) } as Member, today)).toBe(phase);
});
