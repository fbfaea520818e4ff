import {
  LISTED_TRANSFER_FIELDS,
  transferTable,
} from '@cobijo/domain/billing/member-lists/transfer-table';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { readList } from './read-list';

/** The pending or the reviewed transfers that match a search, as a spreadsheet. */
export const exportTransfers: Operation<'exportTransfers'> = {
  access: 'money.manage',
  async run(context, { search, isReviewed }) {
    await limitRate(context, 'memberExportsByUser', uidOf(context));
    const terms = searchTermsOf(search);
    const query = queries.transfersMatching(
      terms,
      isReviewed ? ['aprobada', 'rechazada'] : ['pendiente'],
    );
    const [transfers, { csvOf }] = await Promise.all([
      readList(context, query, LISTED_TRANSFER_FIELDS),
      import('../../../platform/files/csv'),
    ]);
    const csv = Buffer.from(csvOf(transferTable(transfers))).toString();
    const count = transfers.length;
    await transact(context, (change) => {
      change.audit('transfers-exported', null, { count, isReviewed, isSearch: terms.length > 0 });
      return Promise.resolve();
    });
    const which = isReviewed ? 'revisadas' : 'pendientes';
    return { fileName: `transferencias-${which}-${context.today}.csv`, csv, count };
  },
};
