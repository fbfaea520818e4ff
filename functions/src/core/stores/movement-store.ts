import { movementsOfMember } from '@cobijo/domain/cover/movements/member-movements';
import type { MovementHistory } from '@cobijo/domain/cover/movements/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { LedgerMovement } from '@cobijo/domain/membership/types';
import type { Change } from '../../platform/change';
import { stored } from '../../platform/store';

export const loadMovementHistory = async (
  change: Change,
  memberId: string,
): Promise<MovementHistory> =>
  (await change.get(collections.movementHistories.doc(memberId))) ?? {
    ...stored(memberId),
    reported: [],
    changedIn: null,
    isErased: false,
  };

/** Before a member is erased, so that an open month can still report how their policy ended. */
export async function keepMovements(
  change: Change,
  member: Member,
  ledger: readonly LedgerMovement[],
): Promise<void> {
  if (member.terms.length === 0) return;
  change.set(collections.movementHistories, {
    ...(await loadMovementHistory(change, member.id)),
    isErased: true,
    atErasure: movementsOfMember(member, ledger),
  });
}
