import { debitIn, takingsOf } from '@cobijo/domain/billing/journal/accounts';
import { TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import { movementIn } from '@cobijo/domain/billing/journal/totals';
import { rankProducers } from '@cobijo/domain/business/figures/rank-producers';
import {
  FIGURES_ID,
  type FigureCount,
  type Figures,
} from '@cobijo/domain/business/figures/records';
import { withReportedMovements } from '@cobijo/domain/business/figures/tally';
import type { MovementMonth } from '@cobijo/domain/cover/movements/records';
import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Centavos } from '@cobijo/domain/shared/money';
import { booksStateNow } from '../../../core/journal/books-state';
import type { Context } from '../../../platform/context';
import { pagesOf } from '../../../platform/pages';
import { list, read, stored } from '../../../platform/store';

async function takingsByProducer(context: Context, { tally }: FigureCount) {
  const sums = new Map<string, Centavos>();
  for (const { month } of tally.months) {
    for await (const page of pagesOf(context, queries.producerTotalsIn(month)))
      for (const { producerId, takings } of page)
        sums.set(producerId, (sums.get(producerId) ?? 0) + takings);
  }
  return sums;
}

async function nameOfProducer(context: Context, id: string) {
  const producer = await read(context, collections.producers.doc(id));
  return producer ? fullName(producer) : 'Productor sin datos';
}

/** A finished count, with the journal's money and the closed months' movements beside it. */
export async function figuresOf(
  context: Context,
  count: FigureCount,
  reported: MovementMonth[],
): Promise<Figures> {
  const { day, months, arrears, sales, skipped } = count.tally;
  const { history } = await booksStateNow(context);
  const shards = await list(context, queries.accountShards(), TOTALS_SHARDS);
  const { top, others } = rankProducers(sales, await takingsByProducer(context, count));
  return {
    ...stored(FIGURES_ID),
    day,
    countedAt: count.startedAt,
    months: months.map((counted) => {
      const totals = reported.find(({ id }) => id === counted.month)?.totals;
      const balances = movementIn(shards, counted.month);
      return {
        ...(totals ? withReportedMovements(counted, totals) : counted),
        premiums: takingsOf(balances),
        // This account also holds the claims that the insurer paid by itself.
        claims: debitIn(balances, 'claims'),
      };
    }),
    lacksHistory: history === 'missing',
    arrears,
    topProducers: await Promise.all(
      top.map(async (each) => ({ ...each, name: await nameOfProducer(context, each.id) })),
    ),
    otherProducers: others,
    skipped,
  };
}
