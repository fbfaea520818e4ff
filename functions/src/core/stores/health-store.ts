import { isDeepStrictEqual } from 'node:util';
import type { FamilyHealth, HealthNote } from '@cobijo/domain/cover/health/records';
import { separateHealth } from '@cobijo/domain/cover/health/separate-health';
import { withHealth } from '@cobijo/domain/cover/health/with-health';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { actorIdOf } from '../../platform/context';
import { newId } from '../../platform/random';
import { stored } from '../../platform/store';

export const loadFamilyHealth = (change: Change, memberId: string) =>
  change.get(collections.familyHealth.doc(memberId));

/** The member with their relatives' health facts, for a decision that needs them. */
export const joinHealth = async (change: Change, member: Member): Promise<Member> =>
  withHealth(member, (await loadFamilyHealth(change, member.id))?.relatives);

/** Saves the family's health facts in their own record, and gives the member without them. */
export function keepHealthApart(change: Change, member: Member, saved: FamilyHealth | null) {
  const { family, health } = separateHealth(member, saved?.relatives, change.today);
  if (!isDeepStrictEqual(health, saved?.relatives ?? []))
    change.set(collections.familyHealth, { ...stored(member.id), relatives: health });
  return { ...member, family };
}

/** Keeps a reason that may speak of health, which the action's audit entry must not hold. */
export function addHealthNote(
  change: Change,
  note: Pick<HealthNote, 'memberId' | 'action' | 'relativeId' | 'text'>,
): void {
  const actorId = actorIdOf(change.context);
  change.create(collections.healthNotes, { ...stored(newId()), ...note, actorId, at: change.at });
}
