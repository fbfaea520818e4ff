import type { memberListTables } from '@cobijo/domain/billing/member-lists/exports';
import type { TableExports } from '../../../platform/exports/table';
import { membersExport } from './export-members';
import { transfersExport } from './export-transfers';

export const memberListExports: TableExports<typeof memberListTables> = {
  members: membersExport,
  transfers: transfersExport,
};
