import { insuredPeople } from '@cobijo/domain/cover/benefits/insured-people';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { membershipOf, payment, termFrom } from '@cobijo/domain/testing/histories';
import { expect, test } from 'vitest';
import { relativeDates } from './relative-status';

const child = {
  relation: 'child',
  status: 'approved',
  termId: 1,
  birthDate: '2015-07-22',
  enteredOn: '2027-05-20',
  endsOn: null,
} as Relative;

// Due on 15 June, with grace through 15 July.
test.each([
  ['2027-07-01', '2027-07-01', '30/06/2027'],
  ['2027-08-01', '2027-07-16', '15/07/2027'],
])('with a cancellation from %s, the family is uncovered from %s', (endsOn, uncovered, lastDay) => {
  const terms = [termFrom('2027-05-15', { ending: { reason: 'cancellation', endsOn } })];
  const membership = membershipOf([payment('2027-05-15')], { terms });
  expect(relativeDates(child, membership, '2027-06-20')).toContain(`cobertura es el ${lastDay}.`);
  const holder = { firstName: 'Ana', lastName: 'Paz', family: [child] };
  const people = insuredPeople(holder, membership.term!, '2027-06-20');
  expect(people.map((each) => each.endsOn)).toEqual([uncovered, uncovered]);
});
