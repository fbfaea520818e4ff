import { may } from './permissions';
import type { StaffRole } from './records';

/** Whether nobody would be left to run the team if this person held only `roles`. */
export const leavesNoOwner = (
  team: readonly { uid: string; roles: readonly StaffRole[] }[],
  uid: string,
  roles: readonly StaffRole[],
) => !team.some((each) => may(each.uid === uid ? roles : each.roles, 'team.manage'));
