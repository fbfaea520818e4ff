import { describe, expect, test } from 'vitest';
import type { Day, Month } from '../../shared/calendar/days';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  period,
  reversal,
} from '../../testing/histories';
import { planCertificates, type CertificateFacts } from './certificate-plan';
import type { Certificate } from './records';

// FIRST is paid on 31 January. With its grace it covers through 30 March.
const PAID_ONCE = membershipOf([FIRST]);
const PAID_A_YEAR = membershipOf([payment(ANCHOR, [period('annual')])]);
const RESUMES_11_APRIL = membershipOf([FIRST, payment('2027-04-10', months(2))]);
const REFUNDED_10_MARCH = membershipOf([FIRST, reversal(FIRST, '2027-03-10')]);
const EXISTING = { termId: 1, issuedOn: '2027-03-01' } as Certificate;

type Case = Partial<CertificateFacts>;

const planOn = (today: Day, facts: Case) =>
  planCertificates({
    membership: PAID_A_YEAR,
    certifiedThrough: null,
    existing: null,
    decreed: [],
    today,
    ...facts,
  });

describe('this month’s certificate', () => {
  const saved = (mail: string) => ({ kind: 'save', mail });
  const NONE = { kind: 'none' };

  // 1 May 2027 is a Saturday, so May opens on Monday the 3rd.
  test.each<[string, Day, Case, object, [doneWith: Month | null, lookAgainOn: Day | null]]>([
    ['waits for the first business day', '2027-05-01', {}, NONE, ['2027-04', '2027-05-01']],
    ['is issued and announced on it', '2027-05-03', {}, saved('now'), ['2027-05', '2027-06-01']],
    [
      'waits longer for a decreed holiday',
      '2027-05-03',
      { decreed: ['2027-05-03'] },
      NONE,
      ['2027-04', '2027-05-03'],
    ],
    [
      'comes with a first payment on any day, and the welcome announces it',
      '2027-05-01',
      { payment: { paidOn: ANCHOR, opensTerm: true } },
      saved('not-needed'),
      ['2027-05', '2027-06-01'],
    ],
    [
      'is brought up to date with no second e-mail',
      '2027-03-15',
      { existing: EXISTING, certifiedThrough: '2027-03' },
      saved('not-needed'),
      ['2027-03', '2027-04-01'],
    ],
    [
      'is the last, if cover runs out in the month',
      '2027-03-01',
      { membership: PAID_ONCE },
      saved('now'),
      ['2027-03', null],
    ],
    [
      'is not issued to a suspended member',
      '2027-04-05',
      { membership: PAID_ONCE },
      NONE,
      ['2027-03', null],
    ],
    [
      'is saved when arrears are paid, but not announced before cover resumes',
      '2027-04-10',
      { membership: RESUMES_11_APRIL },
      saved('later'),
      ['2027-03', '2027-04-11'],
    ],
    [
      'is announced on the day that cover resumes',
      '2027-04-11',
      { membership: RESUMES_11_APRIL, existing: EXISTING, certifiedThrough: '2027-03' },
      saved('now'),
      ['2027-04', '2027-05-01'],
    ],
    [
      'is deleted when the month has no covered day left',
      '2027-04-05',
      { membership: PAID_ONCE, existing: EXISTING },
      { kind: 'delete' },
      ['2027-03', null],
    ],
    [
      'is deleted when every payment is reversed',
      '2027-03-10',
      { membership: REFUNDED_10_MARCH, existing: EXISTING },
      { kind: 'delete' },
      ['2027-02', null],
    ],
    [
      'is not for someone who never paid',
      '2027-03-01',
      { membership: membershipOf([]) },
      NONE,
      [null, null],
    ],
  ])('%s', (_, today, facts, thisMonth, [certifiedThrough, certificateDue]) => {
    expect(planOn(today, facts)).toMatchObject({
      thisMonth,
      progress: { certifiedThrough, certificateDue },
    });
  });

  test.each([
    ['keeps its day of issue within a term', 1, '2027-03-01'],
    ['is issued anew when it was of another term', 2, '2027-03-15'],
  ])('%s', (_, termId, issuedOn) => {
    expect(planOn('2027-03-15', { existing: { ...EXISTING, termId } }).thisMonth).toMatchObject({
      certificate: { id: '2027-03', termId: 1, issuedOn, chargeDate: '2028-01-31' },
    });
  });
});

describe('past months, on 10 May', () => {
  test.each<[string, Case, Month[]]>([
    ['are none when the job is up to date', { certifiedThrough: '2027-04' }, []],
    ['are those that a late job missed', { certifiedThrough: '2027-02' }, ['2027-03', '2027-04']],
    ['are none for a member who was never looked at', {}, []],
    [
      'reach back to the day of a payment approved late',
      { certifiedThrough: '2027-04', payment: { paidOn: '2027-04-20', opensTerm: false } },
      ['2027-04'],
    ],
    [
      'leave out months with no cover',
      { membership: PAID_ONCE, certifiedThrough: '2026-11' },
      ['2027-01', '2027-02', '2027-03'],
    ],
    [
      'are none once every payment is reversed',
      { membership: REFUNDED_10_MARCH, certifiedThrough: '2027-01' },
      [],
    ],
  ])('%s', (_, facts, expected) => {
    expect(planOn('2027-05-10', facts).pastMonths.map(({ month }) => month)).toEqual(expected);
  });

  test('each name the plan that was in force at their end', () => {
    const membership = membershipOf([FIRST, payment('2027-02-20', [period('annual', 'plus')])]);
    const { pastMonths } = planOn('2027-05-10', { membership, certifiedThrough: '2027-01' });
    expect(pastMonths.map(({ planId }) => planId)).toEqual(['esencial', 'plus', 'plus']);
  });
});
