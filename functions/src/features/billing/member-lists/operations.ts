import {
  MAY_EXPORT_MEMBERS,
  type memberListSchemas,
} from '@cobijo/domain/billing/member-lists/operations';
import type { TableName, TableParams } from '@cobijo/domain/registry/exports/tables';
import { uidOf } from '../../../platform/access';
import type { Context } from '../../../platform/context';
import { downloadTable } from '../../../platform/exports/export-at-once';
import type { TableExport } from '../../../platform/exports/table';
import type { Operations } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { membersExport } from './export-members';
import { transfersExport } from './export-transfers';

/** For programs that want the CSV in the answer. The screens call `startExport`. */
const asCsv =
  <Name extends TableName>(tableExport: TableExport<Name>) =>
  async (context: Context, params: TableParams<Name>) => {
    await limitRate(context, 'memberExportsByUser', uidOf(context));
    const { fileName, bytes, rows } = await downloadTable(context, tableExport, params, 'csv');
    return { fileName, csv: bytes.toString(), count: rows };
  };

export const memberListOperations: Operations<typeof memberListSchemas> = {
  exportMembers: { access: MAY_EXPORT_MEMBERS, run: asCsv(membersExport) },
  exportTransfers: { access: 'money.manage', run: asCsv(transfersExport) },
};
