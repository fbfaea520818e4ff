import type { memberListSchemas } from '@cobijo/domain/billing/member-lists/operations';
import type { Operations } from '../../../platform/operation';
import { exportMembers } from './export-members';
import { exportTransfers } from './export-transfers';

export const memberListOperations: Operations<typeof memberListSchemas> = {
  exportMembers,
  exportTransfers,
};
