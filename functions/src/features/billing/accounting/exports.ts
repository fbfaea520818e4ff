import type { accountingTables } from '@cobijo/domain/billing/accounting/exports';
import { JOURNAL_COLUMNS, journalRowsOf } from '@cobijo/domain/billing/accounting/journal-columns';
import type { BooksState } from '@cobijo/domain/billing/journal/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { booksStateNow } from '../../../core/journal/books-state';
import { fromQuery } from '../../../platform/exports/row-sources';
import { tableOf, type TableExports } from '../../../platform/exports/table';

/** The file travels without the screen's warnings, so its name says what it may lack. */
function markOf(month: Month, { closedThrough, history }: BooksState) {
  if (history === 'missing') return 'incompleto';
  return closedThrough && month <= closedThrough ? null : 'provisorio';
}

export const accountingExports: TableExports<typeof accountingTables> = {
  journal: {
    access: 'money.manage',
    async open(context, { month }) {
      const mark = markOf(month, await booksStateNow(context));
      return tableOf({
        title: `Libro diario de ${formatMonth(month)}${mark ? ` (${mark})` : ''}`,
        fileName: `libro-diario-${month}${mark ? `-${mark}` : ''}`,
        sheet: 'Libro diario',
        columns: JOURNAL_COLUMNS,
        sources: [fromQuery(queries.journalOf(month), journalRowsOf)],
        audit: (change) => change.audit('journal-exported', null, { month }),
      });
    },
  },
};
