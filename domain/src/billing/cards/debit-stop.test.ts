import { describe, expect, test } from 'vitest';
import {
  declined,
  GIVEN_UP,
  lastInstalment,
  RETRYING,
  retrying,
  subscription,
} from '../../testing/debits';
import { ANCHOR, FIRST, membershipOf, months, payment, termFrom } from '../../testing/histories';
import { stopReasonAtSync, subscriptionAfterLedgerChange } from './debit-stop';

// FIRST pays through 28 February. The term is suspended from 31 March, and lapses on 31 May.
const MEMBERS = {
  buyer: membershipOf([]),
  insured: membershipOf([FIRST]),
  cancelling: membershipOf([FIRST], {
    terms: [termFrom(ANCHOR, { ending: { reason: 'cancellation', endsOn: '2027-03-01' } })],
  }),
  'in a second term': membershipOf([FIRST, { ...payment('2027-07-01'), termId: 2 }], {
    terms: [termFrom(ANCHOR), termFrom('2027-07-01', { id: 2 })],
  }),
  erased: null,
};
const UNTIED = { termId: null };
const UNACCEPTED = { termId: null, status: 'pending' } as const;

const RETRYING_MARCH = { ...RETRYING, ...lastInstalment('2027-03-28', 'retrying') };

describe('when a debit is fetched', () => {
  test.each([
    // member, today, subscription, its last instalment, reason to stop
    ['insured', '2027-02-10', {}, null, null],
    ['insured', '2027-03-10', {}, declined(2), null],
    ['insured', '2027-05-30', {}, null, null],
    ['insured', '2027-05-31', {}, null, 'unneeded'],
    ['cancelling', '2027-02-10', {}, null, 'unneeded'],
    ['in a second term', '2027-07-02', {}, null, 'unneeded'],
    ['erased', '2027-02-10', {}, null, 'unneeded'],
    ['buyer', '2027-02-07', UNACCEPTED, null, null],
    ['buyer', '2027-02-08', UNACCEPTED, null, 'unneeded'],
    ['buyer', '2027-02-08', UNTIED, retrying(1), null],
    ['buyer', '2027-02-10', UNTIED, declined(1), 'unpaid'],
    ['buyer', '2027-02-10', { ...UNTIED, status: 'paused' }, declined(1), 'unpaid'],
    ['cancelling', '2027-02-10', { stopReason: 'customer' }, null, 'customer'],
    ['cancelling', '2027-02-10', { status: 'cancelled' }, null, null],
  ] as const)('%s, on %s, with %o (case %#)', (member, today, changes, last, reason) => {
    const instalments = last ? [last] : [];
    expect(stopReasonAtSync(subscription(changes), instalments, MEMBERS[member], today)).toBe(
      reason,
    );
  });
});

describe('when the ledger changes', () => {
  const LONG_AFTER = '2027-12-01';

  test.each([
    ['an instalment on time', {}, 'debit', '2027-02-28', 1, null],
    ['an instalment in grace', {}, 'debit', '2027-03-28', 1, null],
    ['an instalment that leaves the member suspended', {}, 'debit', '2027-04-28', 1, 'unpaid'],
    ['an instalment that clears the arrears', {}, 'debit', '2027-04-28', 2, null],
    ['a transfer that leaves the member suspended', {}, 'transfer', '2027-04-28', 1, null],
    [
      'a card payment before the debit is accepted',
      UNACCEPTED,
      'card',
      '2027-02-05',
      1,
      'unneeded',
    ],
    [
      'a transfer of the premium being retried',
      RETRYING,
      'transfer',
      '2027-03-01',
      1,
      'paid-otherwise',
    ],
    [
      'a transfer of an older premium than the one being retried',
      RETRYING_MARCH,
      'transfer',
      '2027-03-29',
      1,
      null,
    ],
    ['a card payment of a premium that was given up', GIVEN_UP, 'card', '2027-03-11', 1, null],
    ['any payment, once stopped', { stopReason: 'customer' }, 'debit', '2027-04-28', 1, 'customer'],
  ] as const)('%s is judged on its own day', (_, changes, method, paidOn, count, stopReason) => {
    const membership = membershipOf([FIRST, payment(paidOn, months(count))]);
    const entry = { kind: 'payment', method, paidOn } as const;
    expect(
      subscriptionAfterLedgerChange(subscription(changes), membership, entry, LONG_AFTER),
    ).toEqual(subscription({ ...changes, termId: 1, stopReason }));
  });

  test.each([
    ['a reversal', { kind: 'reversal', method: 'card', paidOn: ANCHOR }],
    ['no entry', undefined],
  ] as const)('%s gives no reason to stop', (_, entry) => {
    const debit = subscription(UNACCEPTED);
    expect(
      subscriptionAfterLedgerChange(debit, MEMBERS.insured, entry, ANCHOR).stopReason,
    ).toBeNull();
  });

  test('an ending stops its debit before the provider has been reached', () => {
    const ending = { reason: 'cancellation', endsOn: '2027-03-01' } as const;
    const membership = membershipOf([FIRST], { terms: [termFrom(ANCHOR, { ending })] });
    const reasonOf = (termId: number | null, today: string) =>
      subscriptionAfterLedgerChange(subscription({ termId }), membership, undefined, today)
        .stopReason;
    expect(reasonOf(1, '2027-02-10')).toBe('unneeded');
    // This one was started to buy again.
    expect(reasonOf(null, '2027-03-10')).toBeNull();
  });

  test.each([
    [null, 'buyer', null],
    [null, 'in a second term', 2],
    [1, 'in a second term', 1],
  ] as const)('a debit of term %s, whose member is %s, pays term %s', (termId, member, tied) => {
    const debit = subscription({ termId });
    expect(
      subscriptionAfterLedgerChange(debit, MEMBERS[member], undefined, '2027-07-02').termId,
    ).toBe(tied);
  });
});
