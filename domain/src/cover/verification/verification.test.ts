import { expect, it } from 'vitest';
import type { LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { formatVerificationCode, plainVerificationCode, verificationOf } from './verification';

const verify = (ledger: LedgerMovement[], day: string, cuil = '27992345697') =>
  verificationOf(
    {
      firstName: 'Ana',
      lastName: 'Paz',
      cuil,
      family: [] as Member['family'],
      membership: membershipOf(ledger),
    } as Member,
    day,
  );

it('tells the name, masked DNI, plan and dates, and nothing else', () => {
  expect(verify([FIRST], '2027-02-10')).toEqual({
    checkedOn: '2027-02-10',
    isCovered: true,
    name: 'Ana Paz',
    maskedDni: '••.•••.569',
    plan: 'Salud Esencial',
    dates: { from: ANCHOR, through: '2027-02-28' },
    coveredThrough: '2027-03-30',
  });
  expect(verify([FIRST], ANCHOR, '')?.maskedDni).toBe('••.•••.•••');
  expect(verify([], ANCHOR)).toBeNull();
});

it.each([
  ['2027-03-30', true, ANCHOR, '2027-03-30'],
  ['2027-03-31', false, ANCHOR, '2027-03-30'],
  ['2027-04-10', false, ANCHOR, '2027-03-30'],
  ['2027-04-11', true, '2027-04-11', '2027-04-30'],
])('follows grace, suspension and reinstatement: %s', (day, isCovered, from, through) => {
  expect(verify([FIRST, payment('2027-04-10', months(2))], day)).toMatchObject({
    isCovered,
    dates: { from, through },
  });
});

it('has no dates for a payment refunded on its own day', () => {
  expect(verify([FIRST, reversal(FIRST, ANCHOR)], ANCHOR)).toMatchObject({
    isCovered: false,
    dates: null,
  });
});

it('names a new plan only once it has begun', () => {
  const ledger = [FIRST, payment('2027-02-20', [period('monthly', 'plus')])];
  expect(verify(ledger, '2027-02-28')?.plan).toBe('Salud Esencial');
  expect(verify(ledger, '2027-03-01')?.plan).toBe('Salud Plus');
});

it('prints a code in groups, and reads it however it is typed', () => {
  expect(formatVerificationCode('BCDFGHJKMNPQ')).toBe('BCDF-GHJK-MNPQ');
  expect(plainVerificationCode(' bcdf-ghjk mnpq/')).toBe('BCDFGHJKMNPQ');
});

it('gives a policy bought on the day that another was withdrawn from its own day', () => {
  const terms = [
    termFrom('2027-04-26', { ending: { reason: 'withdrawal', endsOn: '2027-04-28' } }),
    termFrom('2027-04-28', { id: 2 }),
  ];
  const plus = { ...payment('2027-04-28', [period('monthly', 'plus')]), termId: 2 };
  const membership = membershipOf([payment('2027-04-26'), plus], { terms });
  const member = { cuil: '', family: [] as Member['family'], membership } as Member;
  expect(verificationOf(member, '2027-04-28')).toMatchObject({
    plan: 'Salud Plus',
    dates: { from: '2027-04-28', through: '2027-05-28' },
  });
});
