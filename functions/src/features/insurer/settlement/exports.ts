import { SETTLEMENT_COLUMNS, settlementRows } from '@cobijo/domain/insurer/settlement/columns';
import type { settlementTables } from '@cobijo/domain/insurer/settlement/exports';
import { provisionalSettlement } from '@cobijo/domain/insurer/settlement/settlement-of';
import { collections } from '@cobijo/domain/registry/collections';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import type { Context } from '../../../platform/context';
import { fromRows } from '../../../platform/exports/row-sources';
import { tableOf, type TableExports } from '../../../platform/exports/table';
import { read } from '../../../platform/store';
import { checkMonthIsOpen, stillClosing } from '../month-state';
import { readBooks } from './read-books';

async function readProvisional(context: Context, month: Month) {
  await checkMonthIsOpen(context, month);
  const settlement = provisionalSettlement(month, await readBooks(context));
  if (!settlement) throw stillClosing(month);
  return settlement;
}

export const settlementExports: TableExports<typeof settlementTables> = {
  insurerSettlement: {
    access: 'money.manage',
    async open(context, { month }) {
      const closed = await read(context, collections.settlements.doc(month));
      const settlement = closed ?? (await readProvisional(context, month));
      const marks = [!closed && 'provisoria', settlement.agreement.isSample && 'ejemplo'].filter(
        Boolean,
      );
      return tableOf({
        title: `Liquidación con la aseguradora de ${formatMonth(month)}`,
        fileName: ['liquidacion', month, ...marks].join('-'),
        sheet: 'Liquidación',
        columns: SETTLEMENT_COLUMNS,
        sources: [fromRows(settlementRows(settlement, closed !== null))],
        audit: (change, { format }) => change.audit('settlement-exported', null, { month, format }),
      });
    },
  },
};
