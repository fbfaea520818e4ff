import { expect, test } from 'vitest';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import {
  declined,
  lastInstalment,
  RETRYING,
  retryingAsScheduled,
  paid,
  retrying,
  scheduled,
  subscription,
} from '../../testing/debits';
import { ANCHOR, FIRST, membershipOf, payment, termFrom } from '../../testing/histories';
import { debitMessagesFor, type DebitMessage } from './debit-messages';
import type { Instalment } from './instalments';
import type { Subscription } from './records';

interface Case {
  before?: Partial<Subscription>;
  after?: Partial<Subscription>;
  instalments?: Instalment[];
  membership?: Membership;
  today?: Day;
}

const FAILED: DebitMessage = {
  about: '10',
  content: { template: 'debit-failed', detail: 'insufficient_amount' },
};
const retry = (about: string): DebitMessage => ({
  about,
  content: { template: 'debit-retrying', detail: 'insufficient_amount' },
});
const STOPPED: DebitMessage = { about: 'debit-1', content: { template: 'debit-stopped' } };
const DECLINED = { instalments: [declined(10), paid(9), scheduled(11)] };
const CANCELLED = { after: { status: 'cancelled' } } as const;
const ENDING = termFrom(ANCHOR, { ending: { reason: 'cancellation', endsOn: '2027-04-01' } });

// Unless a case says otherwise it is 10 March, and the premium of 28 February is owed.
test.each<[string, Case, DebitMessage[]]>([
  ['the last instalment is declined for good', DECLINED, [FAILED]],
  ['it is declined on the charge date', { ...DECLINED, today: '2027-02-28' }, [FAILED]],
  ['a buyer’s first one is declined', { ...DECLINED, membership: membershipOf([]) }, [FAILED]],
  ['it is first declined', { after: RETRYING, instalments: [retrying(10)] }, [retry('10')]],
  [
    'it is declined and stays scheduled',
    { after: RETRYING, instalments: [retryingAsScheduled(10)] },
    [retry('10')],
  ],
  [
    'the retry would come after grace has ended',
    {
      after: { ...RETRYING, ...lastInstalment('2027-03-28', 'retrying', '2027-04-01') },
      instalments: [retrying(10)],
      today: '2027-03-30',
    },
    [retry('10-late')],
  ],
  [
    'it is retried while we cancel it',
    { after: { ...RETRYING, stopReason: 'customer' }, instalments: [retrying(10)] },
    [],
  ],
  [
    'the declined month was paid by hand, and the next has fallen due',
    {
      instalments: [declined(10, '2027-02-28')],
      membership: membershipOf([FIRST, payment('2027-03-09')]),
      today: '2027-03-31',
    },
    [],
  ],
  [
    'it is given up before the charge date',
    { instalments: [declined(10, '2027-02-16')], today: '2027-02-26' },
    [FAILED],
  ],
  [
    'a cancellation that was pending is confirmed',
    { after: { status: 'cancelled', stopReason: 'unneeded', wasStopDelayed: true } },
    [{ about: 'debit-1', content: { template: 'debit-stop-confirmed' } }],
  ],
  ['a later one was paid', { instalments: [declined(9), paid(10)] }, []],
  [
    'the declined month was paid by hand',
    { ...DECLINED, membership: membershipOf([FIRST, payment('2027-03-09')]) },
    [],
  ],
  [
    'another payment is in review',
    { ...DECLINED, membership: membershipOf([FIRST], { inReview: true }) },
    [],
  ],
  ['the debit is cancelled', CANCELLED, [STOPPED]],
  [
    'the debit is paused again',
    { after: { status: 'paused', pauses: 2 } },
    [{ about: 'debit-1-2', content: { template: 'debit-paused' } }],
  ],
  [
    'it is resumed',
    { before: { status: 'paused' }, after: { pauses: 1 } },
    [{ about: 'debit-1-1', content: { template: 'debit-resumed' } }],
  ],
  [
    'it is resumed while we cancel it',
    { before: { status: 'paused' }, after: { stopReason: 'paid-while-paused' } },
    [],
  ],
  ['a paused debit is cancelled', { ...CANCELLED, before: { status: 'paused' } }, [STOPPED]],
  ['a decline cancels the debit', { ...DECLINED, ...CANCELLED }, [FAILED, STOPPED]],
  ['a debit never accepted is cancelled', { ...CANCELLED, before: { status: 'pending' } }, []],
  [
    'we cancel it as unneeded',
    { ...DECLINED, after: { status: 'cancelled', stopReason: 'unneeded' } },
    [],
  ],
  [
    'the policy has an ending',
    { ...DECLINED, ...CANCELLED, membership: membershipOf([FIRST], { terms: [ENDING] }) },
    [],
  ],
])('what a member is told when %s', (_, facts, expected) => {
  const { instalments = [], membership = membershipOf([FIRST]), today = '2027-03-10' } = facts;
  const sync = {
    before: subscription(facts.before),
    after: subscription(facts.after),
    instalments,
  };
  expect(debitMessagesFor(sync, membership, today)).toEqual(expected);
});
