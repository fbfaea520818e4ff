import type { accountingTables } from '@cobijo/domain/billing/accounting/exports';
import { JOURNAL_COLUMNS, journalRowsOf } from '@cobijo/domain/billing/accounting/journal-columns';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { fromQuery } from '../../../platform/exports/row-sources';
import { tableOf, type TableExports } from '../../../platform/exports/table';
import { read } from '../../../platform/store';
import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';

export const accountingExports: TableExports<typeof accountingTables> = {
  journal: {
    access: 'money.manage',
    async open(context, { month }) {
      const closedThrough = (await read(context, BOOKS_STATE_PATH))?.closedThrough;
      const isClosed = !!closedThrough && month <= closedThrough;
      return tableOf({
        title: `Libro diario de ${formatMonth(month)}${isClosed ? '' : ' (provisorio)'}`,
        fileName: `libro-diario-${month}${isClosed ? '' : '-provisorio'}`,
        sheet: 'Libro diario',
        columns: JOURNAL_COLUMNS,
        sources: [fromQuery(queries.journalOf(month), journalRowsOf)],
        audit: (change) => change.audit('journal-exported', null, { month }),
      });
    },
  },
};
