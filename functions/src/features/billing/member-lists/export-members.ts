import { DUE_SOON_DAYS } from '@cobijo/domain/billing/arrears/debt';
import {
  LISTED_FIELDS,
  MEMBER_COLUMNS,
  memberRowOf,
} from '@cobijo/domain/billing/member-lists/member-table';
import { MAY_EXPORT_MEMBERS } from '@cobijo/domain/billing/member-lists/operations';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { loadPriceList } from '../../../core/stores/price-list';
import { fromQuery } from '../../../platform/exports/row-sources';
import { tableOf, type TableExport } from '../../../platform/exports/table';

/** The members list under its filters, by surname. */
export const membersExport: TableExport<'members'> = {
  access: MAY_EXPORT_MEMBERS,
  async open(context, { search, state, planId, producerId, isOwing, isFallingDue }) {
    const { today } = context;
    const terms = searchTermsOf(search);
    const filter = { terms, state, planId, producerId, ...(isOwing && { owingOn: today }) };
    const query = isFallingDue
      ? queries.membersFallingDue({ from: today, through: addDays(today, DUE_SOON_DAYS) })
      : queries.members(filter);
    const prices = await loadPriceList(context);
    const which = isFallingDue ? ' por vencer' : isOwing ? ' con deuda' : '';
    return tableOf({
      title: `Titulares${which}`,
      fileName: `titulares${which.replaceAll(' ', '-')}-${today}`,
      sheet: 'Titulares',
      columns: MEMBER_COLUMNS,
      sources: [
        fromQuery(query, (member) => [memberRowOf(member, prices, today)], {
          fields: LISTED_FIELDS,
        }),
      ],
      sortBy: ({ lastName, firstName }) => [lastName, firstName],
      audit: (change, { rows }) =>
        change.audit('members-exported', null, {
          count: rows,
          ...(state && { state }),
          ...(planId && { planId }),
          ...(producerId && { producerId }),
          isByProducer: producerId !== undefined,
          isOwing,
          ...(isFallingDue && { isFallingDue }),
          isSearch: terms.length > 0,
        }),
    });
  },
};
