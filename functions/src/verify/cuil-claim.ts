import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import type { Reservation } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../platform/change';

export const CUIL_PREFIX = 'cuil-';

/** A member who is gone without an erasure may yet be restored, so their claim is not stale. */
export async function judgeCuilClaim(
  change: Change,
  { id, memberId }: Reservation,
): Promise<'sound' | 'stale' | 'of a lost member'> {
  const member = await change.get(collections.members.doc(memberId));
  if (!member)
    return (await change.get(collections.erasures.doc(memberId))) ? 'stale' : 'of a lost member';
  return holdsCuil(member.membership) && id === `${CUIL_PREFIX}${member.cuil}` ? 'sound' : 'stale';
}
