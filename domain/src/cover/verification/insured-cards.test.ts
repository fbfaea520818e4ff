import { expect, it } from 'vitest';
import type { LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Relative } from '../../people/members/relative';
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
import { insuredCardsOf } from './insured-cards';
import { verificationByCode } from './verification';

const CHILD = {
  id: 'mateo',
  relation: 'child',
  firstName: 'Mateo',
  lastName: 'Paz',
  cuil: '20990000019',
  birthDate: '2015-01-01',
  termId: 1,
  status: 'approved',
  enteredOn: '2027-02-05',
  endsOn: null,
  cardCode: 'CHILD',
} as Relative;
const PARTNER = {
  ...CHILD,
  id: 'leo',
  relation: 'partner',
  firstName: 'Leo',
  cuil: '20990000027',
  cardCode: 'PARTNER',
} as Relative;
const HALF_YEAR = [payment(ANCHOR, months(6))];

const ana = (
  family: Relative[],
  ledger: LedgerMovement[] = HALF_YEAR,
  terms = [termFrom(ANCHOR)],
) =>
  ({
    firstName: 'Ana',
    lastName: 'Paz',
    cuil: '27992345697',
    verificationCode: 'PRINTED',
    cardCode: 'HOLDER',
    family,
    membership: membershipOf(ledger, { terms }),
  }) as Member;

it("answers for a card's person alone, and for a certificate as it always did", () => {
  const verify = (code: string) => verificationByCode(ana([CHILD, PARTNER]), code, '2027-03-01');
  expect(verify('CHILD')).toEqual({
    checkedOn: '2027-03-01',
    isCovered: true,
    name: 'Mateo Paz',
    maskedDni: '••.•••.001',
    plan: 'Salud Esencial',
    dates: { from: '2027-02-05', through: '2027-07-31' },
    coveredThrough: '2027-08-30',
  });
  expect(verify('HOLDER')).toMatchObject({ name: 'Ana Paz', isCovered: true });
  expect(verify('HOLDER')).not.toHaveProperty('family');
  expect(verify('PRINTED')?.family?.map(({ name }) => name)).toEqual(['Mateo Paz', 'Leo Paz']);
  expect(verify('OTHER')).toBeNull();
});

it.each([
  ['removed', { endsOn: '2027-04-01' }],
  ['aged out', { birthDate: '2006-03-10' }],
])('denies cover to someone %s, and hides what the policy did next', (_, changes) => {
  const ledger = [payment(ANCHOR, [...months(3), period('annual', 'plus')])];
  const member = ana([{ ...CHILD, ...changes }], ledger);
  expect(verificationByCode(member, 'CHILD', '2027-03-31')?.isCovered).toBe(true);
  expect(verificationByCode(member, 'CHILD', '2027-04-01')?.isCovered).toBe(false);
  expect(verificationByCode(member, 'CHILD', '2027-06-01')).toMatchObject({
    isCovered: false,
    plan: 'Salud Esencial',
    dates: { from: '2027-02-05', through: '2027-03-31' },
    coveredThrough: '2027-03-31',
  });
  expect(insuredCardsOf(member, '2027-04-01')).toHaveLength(1);
});

it("follows the holder's suspension and reinstatement", () => {
  const member = ana([CHILD], [FIRST, payment('2027-04-10', months(2))]);
  const days = ['2027-03-30', '2027-03-31', '2027-04-10', '2027-04-11'];
  const expected = [true, false, false, true];
  expect(days.map((day) => verificationByCode(member, 'CHILD', day)?.isCovered)).toEqual(expected);
  expect(days.map((day) => insuredCardsOf(member, day)[1]?.isCovered)).toEqual(expected);
});

it('honours the card of an earlier policy only once its person is added again', () => {
  const terms = [termFrom(ANCHOR), termFrom('2027-09-01', { id: 2 })];
  const ledger = [FIRST, { ...payment('2027-09-01'), termId: 2 }];
  const again = { ...CHILD, id: 'again', termId: 2, enteredOn: '2027-09-05', cardCode: 'NEW' };
  const verify = (family: Relative[]) =>
    verificationByCode(ana(family, ledger, terms), 'CHILD', '2027-09-10');
  expect(verify([CHILD])).toMatchObject({ isCovered: false, plan: '', dates: null });
  expect(verify([CHILD, again])).toMatchObject({ isCovered: true, dates: { from: '2027-09-05' } });
});

it('makes cards with no health fact, and none for a request or an undone policy', () => {
  const pending = { ...PARTNER, status: 'pending', enteredOn: null } as Relative;
  const child = { ...CHILD, isTotallyDisabled: true, cardCode: undefined };
  expect(insuredCardsOf(ana([child, pending]), '2027-03-01').slice(1)).toEqual([
    {
      personId: 'mateo',
      name: 'Mateo Paz',
      firstName: 'Mateo',
      dni: '99.000.001',
      plan: 'Salud Esencial',
      policyNumber: termFrom(ANCHOR).policyNumber,
      isCovered: true,
      code: null,
    },
  ]);
  const undone = ana([], [FIRST, reversal(FIRST, '2027-02-02', 'undone')]);
  expect(insuredCardsOf(undone, '2027-02-03')).toEqual([]);
});
