import { expect, test } from 'vitest';
import type { Relative } from '../../people/members/relative';
import { membershipOf, payment, termFrom } from '../../testing/histories';
import { describeCancelledCover } from './cancelled-cover';

// Due on 15 June, with grace through 15 July.
const membership = membershipOf([payment('2027-05-15')], { terms: [termFrom('2027-05-15')] });

test.each([
  ['2027-06-10', '2027-07-01', 'Tiene cobertura hasta el 30/06/2027 inclusive.'],
  ['2027-07-05', '2027-08-01', 'Tiene cobertura hasta el 15/07/2027 inclusive.'],
  ['2027-07-20', '2027-08-01', 'Está sin cobertura desde el 16/07/2027.'],
])('cancelling on %s, from %s: %s', (today, endsOn, words) => {
  expect(describeCancelledCover({ membership, family: [] }, endsOn, today)).toBe(words);
});

test('says that relatives leave too', () => {
  const partner = {
    relation: 'partner',
    status: 'approved',
    termId: 1,
    enteredOn: '2027-05-20',
    endsOn: null,
  };
  const member = { membership, family: [partner as Relative] };
  expect(describeCancelledCover(member, '2027-07-01', '2027-06-10')).toContain('familiares');
});
