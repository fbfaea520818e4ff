import type { InferType } from 'yup';
import { accountingTables } from '../../billing/accounting/exports';
import { memberListTables } from '../../billing/member-lists/exports';
import { enrolmentTables } from '../../insurer/enrolments/exports';
import { monthlyMovementTables } from '../../insurer/monthly-movements/exports';
import { settlementTables } from '../../insurer/settlement/exports';
import { producerTables } from '../../producers/exports';
import { gather } from '../../shared/gather';

/** Every table that can be exported, and its parameters. Browsers import only the types. */
export const tableSchemas = gather([
  memberListTables,
  accountingTables,
  enrolmentTables,
  monthlyMovementTables,
  settlementTables,
  producerTables,
]);

export type TableName = keyof typeof tableSchemas;
export type TableParams<Name extends TableName> = InferType<
  ReturnType<(typeof tableSchemas)[Name]>
>;
