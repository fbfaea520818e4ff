import { may, type Needed } from '@cobijo/domain/people/staff/permissions';
import { useSession } from './session';

/** Asks about several permissions, as when filtering a list. */
export function usePermissions(): (needed: Needed) => boolean {
  const session = useSession();
  return (needed) => session.status === 'signed-in' && may(session.staffRoles, needed);
}

/** Follows the role document, so a change of roles shows at once. */
export const useMay = (needed: Needed): boolean => usePermissions()(needed);
