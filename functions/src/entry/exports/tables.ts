import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import {
  tableSchemas,
  type TableName,
  type TableParams,
} from '@cobijo/domain/registry/exports/tables';
import { gather } from '@cobijo/domain/shared/gather';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import type { Schema } from 'yup';
import { accountingExports } from '../../features/billing/accounting/exports';
import { memberListExports } from '../../features/billing/member-lists/exports';
import { enrolmentExports } from '../../features/insurer/enrolments/exports';
import { monthlyMovementExports } from '../../features/insurer/monthly-movements/exports';
import { settlementExports } from '../../features/insurer/settlement/exports';
import { producerExports } from '../../features/producers/exports';
import type { Context } from '../../platform/context';
import { checkTableAccess, type TableExport } from '../../platform/exports/table';

const TABLES: { [Name in TableName]: TableExport<Name> } = gather([
  memberListExports,
  accountingExports,
  enrolmentExports,
  monthlyMovementExports,
  settlementExports,
  producerExports,
]);

/** Parses a table's parameters, and refuses a caller who may not have it. */
export async function permittedTable<Name extends TableName>(
  context: Context,
  name: Name,
  input: unknown,
) {
  const schema = tableSchemas[name]() as Schema as Schema<TableParams<Name>>;
  const params = parseInput(schema, input);
  await checkTableAccess(context, TABLES[name], params);
  return { params, open: () => TABLES[name].open(context, params) };
}

const paramsOf = ({ params }: ExportJob) => JSON.parse(params ?? '{}') as TableParams<TableName>;

const openTable = <Name extends TableName>(
  context: Context,
  name: Name,
  params: TableParams<Name>,
) => TABLES[name].open(context, params);

export const checkJobAccess = (context: Context, job: ExportJob) =>
  permittedTable(context, job.table, paramsOf(job));

/** A worker has no session to check. Its user is checked at the start and at each download. */
export const openJobTable = async (context: Context, job: ExportJob) =>
  openTable(context, job.table, paramsOf(job));
