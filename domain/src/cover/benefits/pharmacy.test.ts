import { expect, test } from 'vitest';
import type { Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { HOLDER } from '../../people/members/relative';
import { membershipOf, payment, termFrom } from '../../testing/histories';
import { pharmacyDiscountOn } from './pharmacy';

const child = { id: 'mateo', relation: 'child', birthDate: '2020-01-01', termId: 1, endsOn: null };
const holder = (changes: Partial<Term> = {}) =>
  ({
    family: [{ ...child, enteredOn: '2027-02-03' }],
    membership: membershipOf([payment('2027-01-15')], { terms: [termFrom('2027-01-15', changes)] }),
  }) as Member;
const cancelled = holder({ ending: { reason: 'cancellation', endsOn: '2027-02-01' } });

test.each([
  [HOLDER, '2027-01-31', holder(), { status: 'waiting', from: '2027-02-01' }],
  [HOLDER, '2027-02-01', holder(), { status: 'available', from: '2027-02-01' }],
  ['mateo', '2027-02-01', holder(), { status: 'no-cover' }],
  ['mateo', '2027-02-10', holder(), { status: 'waiting', from: '2027-03-01' }],
  [HOLDER, '2027-04-10', holder(), { status: 'no-cover' }],
  [HOLDER, '2027-01-20', cancelled, { status: 'ends-first' }],
  [HOLDER, '2027-01-20', holder({ enteredOn: null }), { status: 'unknown-entry' }],
])("%s's discount on %s (%#)", (personId, day, member, expected) => {
  expect(pharmacyDiscountOn(member, personId, day)).toEqual(expected);
});
