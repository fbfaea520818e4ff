// Every total that a screen reads, against the entries behind it.
import { addBalances } from '@cobijo/domain/billing/journal/accounts';
import {
  BOOKS_STATE_PATH,
  producerTotalsIdOf,
  TOTALS_SHARDS,
  type MonthTotals,
  type ProducerTotals,
} from '@cobijo/domain/billing/journal/records';
import {
  addTotals,
  bookedMonths,
  producerSumsOf,
  totalsOfEntry,
} from '@cobijo/domain/billing/journal/totals';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { isDeepStrictEqual } from 'node:util';
import { shardOf } from '../core/journal/add-to-totals';
import { booksStateNow } from '../core/journal/books-state';
import type { Change } from '../platform/change';
import type { Context } from '../platform/context';
import { list, stored } from '../platform/store';
import type { Finding, Review } from './review';

const SHARDS = Array.from({ length: TOTALS_SHARDS }, (_, shard) => String(shard));
const NO_SUMS = { takings: 0, commission: 0, earlierCommission: 0, payments: 0, accounts: {} };

async function addUp(change: Change, month: Month) {
  const shards = new Map<string, MonthTotals>();
  const producers = new Map<string, ProducerTotals>();
  for await (const page of change.pages(queries.journalOf(month))) {
    for (const entry of page) {
      const shard = shardOf(entry);
      shards.set(shard, addTotals([shards.get(shard) ?? {}, totalsOfEntry(entry)]));
      const { producerId, producerName } = entry;
      if (!producerId) continue;
      const [before, sums] = [producers.get(producerId) ?? NO_SUMS, producerSumsOf(entry)];
      producers.set(producerId, {
        ...stored(producerTotalsIdOf(month, producerId)),
        month,
        producerId,
        producerName: producerName ?? '',
        takings: before.takings + sums.takings,
        commission: before.commission + sums.commission,
        earlierCommission: before.earlierCommission + sums.earlierCommission,
        payments: before.payments + sums.payments,
        accounts: addBalances(before.accounts, sums.accounts),
      });
    }
  }
  return { shards, producers };
}

const WRONG = 'is not what the journal adds up to';

async function checkShard(review: Review, month: Month, shard: string, totals: MonthTotals) {
  const { change } = review;
  const id = `${month}-${shard}`;
  const ofMonth = await change.get(collections.monthTotals.doc(id));
  if (!isDeepStrictEqual(addTotals([ofMonth ?? {}]), totals))
    await review.expect(collections.monthTotals, { ...stored(id), month, ...totals });
  const ofAll = await change.get(collections.accountTotals.doc(shard));
  if (isDeepStrictEqual(addBalances(ofAll?.months[month]), totals.accounts)) return;
  const months = { ...ofAll?.months, [month]: totals.accounts };
  await review.expect(collections.accountTotals, { ...stored(shard), months });
}

const sumsIn = (totals: ProducerTotals) => [
  totals.takings,
  totals.commission,
  totals.earlierCommission,
  totals.payments,
  addBalances(totals.accounts),
];

async function checkMonth(review: Review, month: Month, closedThrough: Month | null) {
  const { change } = review;
  const { shards, producers } = await addUp(change, month);
  const closedPath = collections.closedMonths.doc(month);
  const closed = await change.get(closedPath);
  if (closed && !isDeepStrictEqual(closed.totals, addTotals([...shards.values()]))) {
    // The frozen figures are the evidence, so nothing is rebuilt from entries that have changed.
    review.fault(closedPath, WRONG);
    return;
  }
  if (!closed && closedThrough && month <= closedThrough) review.fault(closedPath, 'is missing');
  for (const shard of SHARDS)
    await checkShard(review, month, shard, shards.get(shard) ?? addTotals([]));
  for (const found of await change.list(queries.producerTotalsIn(month))) {
    const expected = producers.get(found.producerId);
    if (!expected) review.expectGone(collections.producerTotals.doc(found.id), WRONG);
    else if (isDeepStrictEqual(sumsIn(found), sumsIn(expected))) producers.delete(found.producerId);
  }
  for (const expected of producers.values())
    await review.expect(collections.producerTotals, expected);
}

/** Those of the journal itself, and any that only the totals know of. */
async function monthsToCheck(context: Context): Promise<Month[]> {
  const months = bookedMonths(await list(context, queries.accountShards(), TOTALS_SHARDS));
  let [entry] = await list(context, queries.journalAfter(''), 1);
  while (entry) {
    months.push(entry.month);
    [entry] = await list(context, queries.journalAfter(entry.month), 1);
  }
  return [...new Set(months)].sort();
}

type Reviewer = (work: (review: Review) => Promise<void>) => Promise<Finding[]>;

/** Runs last. `isShort`: some money could not be booked, so the history is not yet whole. */
export async function verifyWholeJournal(
  context: Context,
  isShort: boolean,
  review: Reviewer,
): Promise<Finding[]> {
  const state = await booksStateNow(context);
  const findings: Finding[] = [];
  for (const month of await monthsToCheck(context))
    findings.push(...(await review((each) => checkMonth(each, month, state.closedThrough))));
  if (state.history === 'complete' || isShort) return findings;
  const marked = await review(async (each) => {
    const now = (await each.change.get(BOOKS_STATE_PATH)) ?? state;
    await each.expect(collections.books, { ...now, history: 'complete' });
  });
  return [...findings, ...marked];
}
