import { may } from './permissions';
import type { RoleGrant, StaffRole } from './records';

/** Whether nobody would be left to run the team if this person held only `roles`. */
export const leavesNoOwner = (
  team: readonly { uid: string; roles: readonly StaffRole[] }[],
  uid: string,
  roles: readonly StaffRole[],
) => !team.some((each) => may(each.uid === uid ? roles : each.roles, 'team.manage'));

/** Whether a session's roles are void until it signs in with a code. The rules ask the same. */
export const owesSecondFactor = (
  grant: Pick<RoleGrant, 'needsSecondFactor'> | null | undefined,
  session: { hasSecondFactor?: boolean },
) => grant?.needsSecondFactor === true && !session.hasSecondFactor;
