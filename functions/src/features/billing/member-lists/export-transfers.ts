import {
  LISTED_TRANSFER_FIELDS,
  TRANSFER_COLUMNS,
} from '@cobijo/domain/billing/member-lists/transfer-table';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { fromQuery } from '../../../platform/exports/row-sources';
import { tableOf, type TableExport } from '../../../platform/exports/table';

/** The pending or the reviewed transfers that match a search, in the order reported. */
export const transfersExport: TableExport<'transfers'> = {
  access: 'money.manage',
  open({ today }, { search, isReviewed }) {
    const terms = searchTermsOf(search);
    const query = queries.transfersMatching(
      terms,
      isReviewed ? ['aprobada', 'rechazada'] : ['pendiente'],
    );
    const which = isReviewed ? 'revisadas' : 'pendientes';
    return tableOf({
      title: `Transferencias ${which}`,
      fileName: `transferencias-${which}-${today}`,
      sheet: 'Transferencias',
      columns: TRANSFER_COLUMNS,
      sources: [fromQuery(query, (transfer) => [transfer], { fields: LISTED_TRANSFER_FIELDS })],
      sortBy: ({ reportedAt }) => [reportedAt],
      audit: (change, { rows }) =>
        change.audit('transfers-exported', null, {
          count: rows,
          isReviewed,
          isSearch: terms.length > 0,
        }),
    });
  },
};
