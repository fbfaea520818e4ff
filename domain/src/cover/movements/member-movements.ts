import { replayTerms } from '../../membership/replay';
import type { LedgerMovement, Membership } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Movement } from './movement';
import { movementsOf } from './movements-of';

const OWN_FIELDS = [
  'id',
  'firstName',
  'lastName',
  'cuil',
  'birthDate',
  'family',
  'terms',
  'ledgerIds',
] as const;

/** All that a month's movements read of a member. */
export const MOVEMENT_FIELDS = [...OWN_FIELDS, 'membership.term'];

export interface MovementSource extends Pick<Member, (typeof OWN_FIELDS)[number]> {
  membership: Pick<Membership, 'term'>;
}

/** The member holds their latest term already replayed, so most need no ledger entry. */
export const ledgerIdsNeeded = ({ terms, ledgerIds }: MovementSource) =>
  terms.length > 1 ? ledgerIds : [];

export function movementsOfMember(
  { terms, birthDate, family, membership: { term } }: MovementSource,
  ledger: readonly LedgerMovement[],
): Movement[] {
  const earlier = replayTerms({ terms: terms.slice(0, -1), ledger, birthDate });
  return movementsOf(term ? [...earlier, term] : [], family);
}
