import { staffSchemas } from '@cobijo/domain/people/staff/operations';
import type { Operations } from '../../../platform/operation';
import { acceptInvitation, readInvitation } from './accept-invitation';
import { changeStaffRoles, removeStaff } from './change-staff-roles';
import { grantAdmin } from './grant-admin';
import { inviteStaff, withdrawInvitation } from './invite-staff';
import { listTeam } from './list-team';
import { recordSecondFactor } from './record-second-factor';
import { requireSecondFactor } from './require-second-factor';
import { rescueStaff, resetSecondFactor } from './reset-second-factor';

export const staffOperations: Operations<typeof staffSchemas> = {
  grantAdmin,
  listTeam,
  inviteStaff,
  withdrawInvitation,
  readInvitation,
  acceptInvitation,
  changeStaffRoles,
  removeStaff,
  recordSecondFactor,
  requireSecondFactor,
  resetSecondFactor,
  rescueStaff,
};
