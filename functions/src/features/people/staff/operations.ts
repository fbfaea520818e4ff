import { staffSchemas } from '@cobijo/domain/people/staff/operations';
import type { Operations } from '../../../platform/operation';
import { acceptInvitation, readInvitation } from './accept-invitation';
import { changeStaffRoles, removeStaff } from './change-staff-roles';
import { grantAdmin } from './grant-admin';
import { inviteStaff, withdrawInvitation } from './invite-staff';
import { listTeam } from './list-team';

export const staffOperations: Operations<typeof staffSchemas> = {
  grantAdmin,
  listTeam,
  inviteStaff,
  withdrawInvitation,
  readInvitation,
  acceptInvitation,
  changeStaffRoles,
  removeStaff,
};
