import { DUE_SOON_DAYS } from '@cobijo/domain/billing/arrears/debt';
import { LISTED_FIELDS, memberTable } from '@cobijo/domain/billing/member-lists/member-table';
import { MAY_EXPORT_MEMBERS } from '@cobijo/domain/billing/member-lists/operations';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { loadPriceList } from '../../../core/stores/price-list';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { readList } from './read-list';

/** The members list under its filters, as a spreadsheet. It is audited before it is handed over. */
export const exportMembers: Operation<'exportMembers'> = {
  access: MAY_EXPORT_MEMBERS,
  async run(context, { search, state, planId, producerId, isOwing, isFallingDue }) {
    const { today } = context;
    await limitRate(context, 'memberExportsByUser', uidOf(context));
    const terms = searchTermsOf(search);
    const filter = { terms, state, planId, producerId, ...(isOwing && { owingOn: today }) };
    const query = isFallingDue
      ? queries.membersFallingDue({ from: today, through: addDays(today, DUE_SOON_DAYS) })
      : queries.members(filter);
    const [members, prices, { csvOf }] = await Promise.all([
      readList(context, query, LISTED_FIELDS),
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
        ...(isFallingDue && { isFallingDue }),
        isSearch: terms.length > 0,
      });
      return Promise.resolve();
    });
    const which = isFallingDue ? 'por-vencer-' : isOwing ? 'con-deuda-' : '';
    return { fileName: `titulares-${which}${today}.csv`, csv, count };
  },
};
