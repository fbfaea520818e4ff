import { describe, expect, it } from 'vitest';
import { dayOf } from '../shared/calendar/days';
import { PLANS } from '../catalogue/plans';
import { endingFor } from './ending';
import { replayMembership } from './replay';
import { standingOn, startDates, stateOn } from './standing';
import {
  ANCHOR,
  FIRST,
  historyOf,
  membershipOf,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../testing/histories';
import type { Ending, Membership } from './types';

const statesOf = ({ term }: Membership) =>
  term?.states.map(({ from, value }) => `${from} ${value}`);
const ending = (end: Ending) => ({ terms: [termFrom(ANCHOR, { ending: end })] });

describe('before any payment', () => {
  it('is none, or pending while the first is in review, and covers nothing', () => {
    const nothing = { covered: [], hasPaid: false, term: null };
    expect(membershipOf([])).toMatchObject({ state: 'none', ...nothing });
    expect(membershipOf([], { inReview: true })).toMatchObject({ state: 'pending', ...nothing });
  });
});

describe('one month paid on 31 January', () => {
  const once = membershipOf([FIRST]);

  it.each([
    ['2027-01-31', { state: 'active', coveredThrough: '2027-03-30' }],
    ['2027-02-28', { state: 'active' }],
    ['2027-03-01', { state: 'grace', since: '2027-03-01', coveredThrough: '2027-03-30' }],
    ['2027-03-30', { state: 'grace' }],
    ['2027-03-31', { state: 'suspended', lastDay: '2027-05-30', resumesOn: null }],
    ['2027-05-30', { state: 'suspended' }],
    ['2027-05-31', { state: 'lapsed', since: '2027-05-31' }],
  ])('stands on %s as %j', (day, standing) => {
    expect(standingOn(once, day)).toMatchObject(standing);
  });

  it('keeps the 31st across renewals', () => {
    const ledger = [FIRST, payment('2027-02-28'), payment('2027-03-31')];
    const charges = [1, 2, 3].map((count) => membershipOf(ledger.slice(0, count)).term?.chargeDate);
    expect(charges).toEqual(['2027-02-28', '2027-03-31', '2027-04-30']);
  });

  it('starts benefits the next day when paid at 22:30 in Buenos Aires', () => {
    expect(startDates(dayOf('2027-01-31T22:30:00-03:00'))).toEqual({
      indemnity: '2027-01-31',
      consultation: '2027-01-31',
      benefits: '2027-02-01',
    });
    expect(startDates('2027-02-01').benefits).toBe('2027-03-01');
  });

  it('is neither demoted nor extended by a renewal in review', () => {
    const waiting = membershipOf([FIRST], { inReview: true });
    expect(standingOn(waiting, '2027-02-20')).toMatchObject({ state: 'active', inReview: true });
    expect(stateOn(waiting, '2027-03-31')).toBe('suspended');
    expect(waiting.term?.chargeDate).toBe('2027-02-28');
  });

  it('has no gap when a payment made in grace is approved late', () => {
    const late = { ...payment('2027-03-30'), recordedAt: '2027-04-15T12:00:00.000Z' };
    expect(membershipOf([FIRST, late]).covered).toEqual([{ from: ANCHOR, through: '2027-04-30' }]);
  });
});

describe('suspension', () => {
  it('ends the day after all arrears are paid, keeping the gap and the entry day', () => {
    const back = membershipOf([FIRST, payment('2027-04-10', months(2))]);
    expect(standingOn(back, '2027-04-10')).toMatchObject({
      state: 'suspended',
      resumesOn: '2027-04-11',
    });
    expect(back.term).toMatchObject({ chargeDate: '2027-04-30', enteredOn: ANCHOR });
    expect(back.covered).toEqual([
      { from: ANCHOR, through: '2027-03-30' },
      { from: '2027-04-11', through: '2027-05-30' },
    ]);
  });

  it('is neither ended nor lengthened by a part payment, which only reduces the debt', () => {
    const partly = membershipOf([FIRST, payment('2027-04-10')]);
    expect(statesOf(partly)).toEqual(statesOf(membershipOf([FIRST])));
    expect(partly.term?.chargeDate).toBe('2027-03-31');
  });

  it('can be ended on its last day, and not a day later', () => {
    const paidOn = (day: string) => membershipOf([FIRST, payment(day, months(4))]);
    expect(stateOn(paidOn('2027-05-30'), '2027-05-31')).toBe('active');
    expect(stateOn(paidOn('2027-05-31'), '2027-06-01')).toBe('lapsed');
  });
});

describe('a reversal', () => {
  it('takes its months off the end, from its own day', () => {
    const year = payment('2027-02-20', [period('annual')]);
    const after = membershipOf([FIRST, year, reversal(year, '2027-04-15', 'chargeback')]);
    expect(statesOf(after)).toEqual([
      `${ANCHOR} active`,
      '2027-04-15 suspended',
      '2027-05-31 lapsed',
    ]);
  });

  it('of the first payment leaves the anchor where it was', () => {
    const { term } = membershipOf([FIRST, payment('2027-02-10'), reversal(FIRST, '2027-02-15')]);
    expect(term).toMatchObject({ anchor: ANCHOR, chargeDate: '2027-02-28' });
  });

  it('of the only payment ends the term at once, without grace', () => {
    const refunded = membershipOf([FIRST, reversal(FIRST, '2027-02-05')]);
    expect(statesOf(refunded)).toEqual([`${ANCHOR} active`, '2027-02-05 ended']);
    expect(refunded).toMatchObject({ hasPaid: true, term: { isVoid: false } });
  });

  it('of a mistaken approval voids the term, which still names its plan', () => {
    const undone = membershipOf([FIRST, reversal(FIRST, ANCHOR, 'undone')]);
    expect(undone).toMatchObject({ state: 'ended', covered: [], hasPaid: false });
    expect(standingOn(undone, ANCHOR)).toMatchObject({ plan: { planId: 'esencial' } });
  });

  it('followed by a new approval counts the renewal once', () => {
    const [approved, again] = [payment('2027-02-20'), payment('2027-02-20', months(1), 'again')];
    const redone = membershipOf([
      FIRST,
      approved,
      reversal(approved, '2027-02-22', 'undone'),
      again,
    ]);
    expect(redone).toEqual(membershipOf([FIRST, approved]));
  });
});

describe('an ending', () => {
  it('by cancellation starts on the 1st after notice, and by death on its day', () => {
    const year = [payment(ANCHOR, [period('annual')])];
    const statesFor = (reason: Ending['reason']) =>
      statesOf(membershipOf(year, ending(endingFor(reason, '2027-06-01'))));
    expect(statesFor('cancellation')).toEqual([`${ANCHOR} active`, '2027-07-01 ended']);
    expect(statesFor('death')).toEqual([`${ANCHOR} active`, '2027-06-01 ended']);
  });

  it('keeps its reason when the refund comes the same day', () => {
    const withdrawal: Ending = { reason: 'withdrawal', endsOn: '2027-02-05' };
    const { term } = membershipOf([FIRST, reversal(FIRST, '2027-02-05')], ending(withdrawal));
    expect(term?.ending).toEqual(withdrawal);
  });

  it('by age comes with the end of the birthday month, only where the plan sets one', () => {
    const history = historyOf([payment(ANCHOR, [period('annual')])], { birthDate: '1962-06-15' });
    const limited = { ...PLANS, esencial: { ...PLANS.esencial, maxPermanenceAge: 65 } };
    expect(replayMembership(history, ANCHOR).term?.ending).toBeNull();
    expect(replayMembership(history, ANCHOR, limited).term?.ending).toEqual({
      reason: 'age',
      endsOn: '2027-07-01',
    });
  });
});

it('starts a change of plan with the first period not yet begun', () => {
  const changed = membershipOf([FIRST, payment('2027-02-10', [period('annual', 'plus')])]);
  expect(standingOn(changed, '2027-02-28')).toMatchObject({ plan: { planId: 'esencial' } });
  expect(standingOn(changed, '2027-03-01')).toMatchObject({ plan: { planId: 'plus' } });
  expect(changed.term).toMatchObject({ chargeDate: '2028-02-29', renewsAs: { billing: 'annual' } });
});

it('keeps the terms of someone who lapsed and came back apart', () => {
  const terms = [termFrom(ANCHOR), termFrom('2027-08-10', { id: 2 })];
  const back = membershipOf([FIRST, { ...payment('2027-08-10'), termId: 2 }], { terms });
  expect(back.term).toMatchObject({ id: 2, monthsPaid: 1, chargeDate: '2027-09-10' });
  expect(back.covered).toEqual([
    { from: ANCHOR, through: '2027-03-30' },
    { from: '2027-08-10', through: '2027-10-10' },
  ]);
});

describe('an imported member', () => {
  const importedOn = '2027-04-10';
  const paidThrough = (anchor: string) => ({
    terms: [termFrom(anchor, { startsOn: importedOn, enteredOn: null, declarationId: null })],
  });

  it('is covered from the import, and charged from the paid-through day', () => {
    const renewed = membershipOf(
      [opening(importedOn), payment('2027-05-20')],
      paidThrough('2027-05-31'),
    );
    expect(renewed.term?.chargeDate).toBe('2027-06-30');
    expect(renewed.covered).toEqual([{ from: importedOn, through: '2027-07-30' }]);
  });

  it('who arrives suspended and pays that day is treated like anyone suspended', () => {
    const paying = (count: number) =>
      statesOf(
        membershipOf(
          [opening(importedOn), payment(importedOn, months(count))],
          paidThrough('2027-02-28'),
        ),
      );
    expect(paying(1)).toEqual([`${importedOn} suspended`, '2027-05-31 lapsed']);
    expect(paying(2)?.slice(0, 2)).toEqual([`${importedOn} suspended`, '2027-04-11 active']);
  });

  it('may arrive lapsed', () => {
    const lapsed = membershipOf([opening(importedOn)], paidThrough('2026-06-30'));
    expect(standingOn(lapsed, importedOn)).toMatchObject({
      state: 'lapsed',
      plan: { planId: 'esencial' },
    });
  });
});
