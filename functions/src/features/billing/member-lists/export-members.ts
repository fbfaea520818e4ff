import {
  LISTED_FIELDS,
  memberTable,
  type ListedMember,
} from '@cobijo/domain/billing/member-lists/member-table';
import {
  LIST_TOO_LONG,
  MAX_LIST_ROWS,
  MAY_EXPORT_MEMBERS,
} from '@cobijo/domain/billing/member-lists/operations';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import type { MemberFilter } from '@cobijo/domain/people/members/queries';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadPriceList } from '../../../core/stores/price-list';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { toQuery } from '../../../platform/store';

/** It counts first, so that a list past the limit is refused before it is read. */
export async function listMembers({ db }: Context, filter: MemberFilter, maxRows = MAX_LIST_ROWS) {
  const query = toQuery(db, queries.members(filter)).limit(maxRows + 1);
  const { count } = (await query.count().get()).data();
  if (count > maxRows) throw new Refusal('conflict', LIST_TOO_LONG);
  const { docs } = await query.select(...LISTED_FIELDS).get();
  return docs.map((doc) => doc.data() as ListedMember);
}

/** The members list under its filters, as a spreadsheet. It is audited before it is handed over. */
export const exportMembers: Operation<'exportMembers'> = {
  access: MAY_EXPORT_MEMBERS,
  async run(context, { search, state, planId, producerId, isOwing }) {
    const { today } = context;
    await limitRate(context, 'memberExportsByUser', uidOf(context));
    const terms = searchTermsOf(search);
    const filter = { terms, state, planId, producerId, ...(isOwing && { owingOn: today }) };
    const [members, prices, { csvOf }] = await Promise.all([
      listMembers(context, filter),
      loadPriceList(context),
      import('../../../platform/files/csv'),
    ]);
    const csv = Buffer.from(csvOf(memberTable(members, prices, today))).toString();
    const count = members.length;
    await transact(context, (change) => {
      change.audit('members-exported', null, {
        count,
        ...(state && { state }),
        ...(planId && { planId }),
        ...(producerId && { producerId }),
        isByProducer: producerId !== undefined,
        isOwing,
        isSearch: terms.length > 0,
      });
      return Promise.resolve();
    });
    return { fileName: `titulares-${isOwing ? 'con-deuda-' : ''}${today}.csv`, csv, count };
  },
};
