import { debitIn, type Balances } from '@cobijo/domain/billing/journal/accounts';
import {
  closingProblem,
  monthsToClose,
  type Unsettled,
  type UnsettledKind,
} from '@cobijo/domain/billing/journal/closing';
import { balancesAfter, bookedMonths, movementIn } from '@cobijo/domain/billing/journal/totals';
import { previewRemittances } from '@cobijo/domain/insurer/settlement/settlement-of';
import { queries } from '@cobijo/domain/registry/queries';
import { lastDayOf, monthOf } from '@cobijo/domain/shared/calendar/days';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { booksStateNow } from '../../core/journal/books-state';
import { readBooks } from '../../features/insurer/settlement/read-books';
import type { Context } from '../../platform/context';
import type { Operation } from '../../platform/operation';
import { toQuery } from '../../platform/store';

/** A count of up to this many is billed as one read. */
const MOST_COUNTED = 1000;

async function counted(
  { db }: Context,
  kind: UnsettledKind,
  shape: QueryShape<unknown>,
): Promise<Unsettled> {
  const { count } = (await toQuery(db, shape).limit(MOST_COUNTED).count().get()).data();
  return { kind, count, amount: null, isPartial: count === MOST_COUNTED };
}

const balance = (kind: 'producer-cash' | 'differences', balances: Balances): Unsettled => ({
  kind,
  count: null,
  amount: debitIn(balances, kind),
  isPartial: false,
});

export const previewClosing: Operation<'previewClosing'> = {
  access: 'money.manage',
  async run(context, { month }) {
    const lastDay = lastDayOf(month);
    const [state, books, ...waiting] = await Promise.all([
      booksStateNow(context),
      readBooks(context),
      // A report or a notice of any day may turn out to be of this month's money.
      counted(context, 'transfers', queries.pendingTransfers()),
      counted(context, 'notices', queries.unappliedNotices()),
      counted(context, 'held', queries.openHoldsPaidBy(lastDay)),
      counted(context, 'refunds', queries.openRefunds()),
      counted(context, 'payouts', queries.payoutsDueBy(lastDay)),
    ]);
    const { shards } = books;
    const unsettled = [
      ...waiting,
      balance('producer-cash', balancesAfter(shards, monthOf(context.today))),
      balance('differences', movementIn(shards, month)),
    ];
    return {
      months: monthsToClose(month, state.closedThrough, bookedMonths(shards)[0]),
      problem: closingProblem(month, state, context.today),
      unsettled: unsettled.filter(({ count, amount }) => count ?? amount),
      remittances: previewRemittances(month, books, state.closedThrough),
    };
  },
};
