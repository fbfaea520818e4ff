import { factsOf } from '@cobijo/domain/cover/claims/claim-types';
import { historyOf } from '@cobijo/domain/cover/claims/footing';
import { newClaim } from '@cobijo/domain/cover/claims/new-claim';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { HOLDER, type Relative } from '@cobijo/domain/people/members/relative';
import { membershipOf, months, payment, termFrom } from '@cobijo/domain/testing/histories';

/** Everything happens after today, since a screen never goes back before the device's day. */
const ENTRY = '2057-01-31';
export const CLAIM_DAY = '2057-06-10';

/** Six months of Salud Esencial, from 31 January 2057. */
export const CLAIMANT_LEDGER = [payment(ENTRY, months(6))];
const terms = [termFrom(ENTRY)];

export const CHILD = {
  id: 'mateo',
  relation: 'child',
  firstName: 'Mateo',
  lastName: 'Paz',
  cuil: '20990000019',
  birthDate: '2047-01-01',
  termId: 1,
  status: 'approved',
  enteredOn: ENTRY,
  endsOn: null,
} as Relative;

/** An invented member, with what the screens of claims read. */
export const claimant = (changes: Partial<Member> = {}) =>
  ({
    id: 'ana',
    email: 'ana@example.com',
    firstName: 'Ana',
    lastName: 'Paz',
    cuil: '27992345697',
    birthDate: '2017-03-01',
    producer: null,
    family: [],
    terms,
    membership: membershipOf(CLAIMANT_LEDGER, { terms }),
    ...changes,
  }) as Member;

/** By default, a stay of the holder's that began two days before it was reported, and goes on. */
export function sampleClaim(changes: Partial<Claim> = {}, member = claimant()): Claim {
  const facts = factsOf({
    personId: HOLDER,
    benefit: 'daily-allowance',
    eventOn: '2057-06-08',
    ...changes,
  });
  const notice = {
    id: 'one',
    number: 'SIN-AAAA-BBBB',
    description: 'Neumonía',
    reportedOn: CLAIM_DAY,
  };
  const history = historyOf(member, CLAIMANT_LEDGER);
  const claim = newClaim(
    member,
    { ...notice, facts },
    { history, claims: [], exclusions: [], today: CLAIM_DAY },
    { on: CLAIM_DAY, at: `${CLAIM_DAY}T15:00:00.000Z`, by: 'member' },
  );
  return { ...claim, ...changes };
}
