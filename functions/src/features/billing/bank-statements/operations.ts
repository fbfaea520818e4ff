import { bankStatementSchemas } from '@cobijo/domain/billing/bank-statements/operations';
import type { Operations } from '../../../platform/operation';
import { approveStatementRows } from './approve-statement-rows';
import { findStatementPayers } from './find-statement-payers';
import { matchStatement } from './match-statement';
import { settleStatementRow, setStatementRowAside, freeStatementRow } from './settle-statement-row';
import { listStatementLayouts, saveStatementLayout } from './statement-layouts';

export const bankStatementOperations: Operations<typeof bankStatementSchemas> = {
  listStatementLayouts,
  saveStatementLayout,
  matchStatement,
  approveStatementRows,
  findStatementPayers,
  settleStatementRow,
  setStatementRowAside,
  freeStatementRow,
};
