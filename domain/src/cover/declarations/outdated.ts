import { isAtMostASlip, isSameIdentity, type Identity } from '../../people/members/identity';
import type { Member } from '../../people/members/records';

/**
 * Whether saving this identity would leave the holder's declaration sworn for someone else. After
 * the first payment only an admin changes an identity, and that corrects the same person's details.
 * `allowsSlip` is for an admin whose member has sent money already, and would lose days of cover.
 */
export function outdatesDeclaration(
  member: Identity & Pick<Member, 'declaration'> & { membership: { hasPaid: boolean } },
  identity: Identity,
  { allowsSlip = false } = {},
): boolean {
  const { declaration, membership } = member;
  if (!declaration || declaration.isOutdated || membership.hasPaid) return false;
  return !(allowsSlip ? isAtMostASlip : isSameIdentity)(member, identity);
}
