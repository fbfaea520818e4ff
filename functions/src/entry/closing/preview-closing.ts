import {
  closingProblem,
  monthsToClose,
  type Unsettled,
  type UnsettledKind,
} from '@cobijo/domain/billing/journal/closing';
import { debitIn } from '@cobijo/domain/billing/journal/accounts';
import { TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import { balancesAfter, bookedMonths } from '@cobijo/domain/billing/journal/totals';
import { queries } from '@cobijo/domain/registry/queries';
import { booksStateNow } from '../../core/journal/books-state';
import type { Operation } from '../../platform/operation';
import { list } from '../../platform/store';

export const previewClosing: Operation<'previewClosing'> = {
  access: 'money.manage',
  async run(context, { month }) {
    const state = await booksStateNow(context);
    const shards = await list(context, queries.accountShards(), TOTALS_SHARDS);
    const balances = balancesAfter(shards, month);
    const balance = (kind: UnsettledKind & ('producer-cash' | 'differences')): Unsettled => ({
      kind,
      count: null,
      amount: debitIn(balances, kind),
      isPartial: false,
    });
    return {
      months: monthsToClose(month, state.closedThrough, bookedMonths(shards)[0]),
      problem: closingProblem(month, state, context.today),
      unsettled: [balance('producer-cash'), balance('differences')].filter(({ amount }) => amount),
    };
  },
};
