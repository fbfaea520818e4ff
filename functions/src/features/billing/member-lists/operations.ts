import type { memberListSchemas } from '@cobijo/domain/billing/member-lists/operations';
import type { Operations } from '../../../platform/operation';
import { exportMembers } from './export-members';

export const memberListOperations: Operations<typeof memberListSchemas> = { exportMembers };
