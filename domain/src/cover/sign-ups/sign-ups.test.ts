import { describe, expect, it } from 'vitest';
import type { Member } from '../../people/members/records';
import { addDays } from '../../shared/calendar/days';
import { ANCHOR, FIRST, membershipOf, payment, termFrom } from '../../testing/histories';
import { signUpOnReturning, signUpProgressOf } from './progress';
import type { SignUpReminders } from './records';
import { mayRemind, nextReminder } from './reminders';

const START = '2027-03-01';
const UNPAID = membershipOf([], { terms: [] });
const IN_REVIEW = { ...UNPAID, inReview: true };
const DECLARATION = { id: 'one', declaredOn: '2027-03-02' };

const memberWith = (fields = {}) =>
  ({
    createdAt: `${START}T15:00:00.000Z`,
    signUp: { step: 'registered', since: START },
    membership: UNPAID,
    declaration: null,
    debit: null,
    ...fields,
  }) as Member;

describe('the step of a sign-up', () => {
  const TODAY = '2027-03-09';
  const declared = { step: 'declared', since: '2027-03-02' };
  const imported = membershipOf([FIRST], { terms: [termFrom(ANCHOR, { declarationId: null })] });

  it.each([
    ['nothing new', {}, 'registered', START],
    ['a declaration', { declaration: DECLARATION }, 'declared', TODAY],
    ['a reported payment', { membership: IN_REVIEW }, 'in-review', TODAY],
    ['a first payment', { membership: membershipOf([FIRST]) }, 'paid', TODAY],
    [
      'an outdated declaration',
      { signUp: declared, declaration: { isOutdated: true } },
      'registered',
      TODAY,
    ],
    ['an upgrade', { signUp: undefined }, 'registered', START],
    [
      'an upgrade, once declared',
      { signUp: undefined, declaration: DECLARATION },
      'declared',
      '2027-03-02',
    ],
  ])('after %s', (_, fields, step, since) => {
    expect(signUpProgressOf(memberWith(fields), TODAY)).toEqual({ step, since });
  });

  it.each([
    { declaration: DECLARATION, declarationRequestedOn: TODAY },
    { declaration: { id: 'two', declaredOn: TODAY } },
  ])('does not show that a reviewer asked for another declaration (%#)', (fields) => {
    expect(signUpProgressOf(memberWith({ signUp: declared, ...fields }), TODAY)).toEqual(declared);
  });

  it.each([{ membership: imported }, { signUp: undefined, membership: membershipOf([FIRST]) }])(
    'is no new sale for an imported or an earlier member (%#)',
    (fields) => expect(signUpProgressOf(memberWith(fields), TODAY)).toBeNull(),
  );
});

describe('the step of a former member who accepted a proposal', () => {
  const [ACCEPTED, TODAY] = ['2027-09-01', '2027-09-03'];
  const lapsed = { membership: membershipOf([FIRST]), declaration: { id: 'declaration-1' } };
  const signUp = signUpOnReturning(memberWith(lapsed), ACCEPTED);
  const newTerm = membershipOf([{ ...payment(TODAY), termId: 2 }], {
    terms: [termFrom(TODAY, { id: 2 })],
  });

  it.each([
    ['the old declaration', {}, { step: 'registered', since: ACCEPTED, afterTermId: 1 }],
    ['a new one', { declaration: DECLARATION }, { step: 'declared', since: TODAY, afterTermId: 1 }],
    ['a new term', { membership: newTerm }, { step: 'paid', since: TODAY }],
  ])('with %s', (_, fields, expected) => {
    expect(signUpProgressOf(memberWith({ ...lapsed, signUp, ...fields }), TODAY)).toEqual(expected);
  });
});

describe('reminders', () => {
  const fresh = { signedUpOn: START, sentOn: [], stoppedOn: null } as unknown as SignUpReminders;

  /** Asks on every day, which is more often than the job does, and gives the days with an e-mail. */
  function daysWritten(memberOn: (day: number) => object, reminders = fresh, firstRun = 0) {
    const days: number[] = [];
    for (let day = firstRun; day < 90; day++) {
      const sentOn = days.map((each) => addDays(START, each));
      const prospect = { member: memberWith(memberOn(day)), hasHeldPayment: false };
      if (nextReminder({ ...reminders, sentOn }, prospect, addDays(START, day)).sends)
        days.push(day);
    }
    return days;
  }

  it('are two, five days apart even after a late run', () => {
    expect(daysWritten(() => ({}))).toEqual([2, 7]);
    expect(daysWritten(() => ({}), fresh, 20)).toEqual([20, 25]);
  });

  it('leave alone someone who is moving on', () => {
    const signUp = { step: 'declared', since: addDays(START, 2) };
    expect(daysWritten((day) => (day >= 2 ? { signUp } : {}))).toEqual([4, 9]);
  });

  it('wait while a payment is in review', () => {
    expect(daysWritten((day) => (day < 10 ? { membership: IN_REVIEW } : {}))).toEqual([10, 15]);
  });

  it.each([
    ['has paid', { membership: membershipOf([FIRST]) }],
    ['has a payment in review', { membership: IN_REVIEW }],
    ['reported a transfer on the previous site', { anonymousTransferIds: ['one'] }],
    ['has a debit about to charge', { debit: { status: 'authorized' } }],
    ['came to buy for someone else', { cameToCare: true }],
  ])('never go to someone who %s', (_, fields) => {
    expect(daysWritten(() => fields)).toEqual([]);
    expect(mayRemind(fresh, { member: memberWith(fields), hasHeldPayment: false }, START)).toBe(
      false,
    );
  });

  it('never go while money is held, once stopped, or after 30 days', () => {
    expect(mayRemind(fresh, { member: memberWith(), hasHeldPayment: true }, START)).toBe(false);
    expect(daysWritten(() => ({}), { ...fresh, stoppedOn: START })).toEqual([]);
    expect(daysWritten(() => ({}), fresh, 31)).toEqual([]);
  });
});
