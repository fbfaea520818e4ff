import {
  producerTotalsIdOf,
  TOTALS_SHARDS,
  type JournalEntry,
} from '@cobijo/domain/billing/journal/records';
import { producerSumsOf, totalsOfEntry } from '@cobijo/domain/billing/journal/totals';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { sha256 } from '../../platform/random';
import { stored } from '../../platform/store';

/** By its source, so that a payment and its fee write the same documents. */
export const shardOf = ({ sourceId }: JournalEntry) =>
  String(Number.parseInt(sha256(sourceId).slice(0, 6), 16) % TOTALS_SHARDS);

export function addToTotals(change: Change, entry: JournalEntry): void {
  const { month, producerId, producerName } = entry;
  const shard = shardOf(entry);
  const totals = totalsOfEntry(entry);
  change.add(collections.monthTotals, { ...stored(`${month}-${shard}`), month }, totals);
  change.add(collections.accountTotals, stored(shard), { months: { [month]: totals.accounts } });
  if (!producerId) return;
  const id = producerTotalsIdOf(month, producerId);
  const about = { ...stored(id), month, producerId, producerName: producerName ?? '' };
  change.add(collections.producerTotals, about, producerSumsOf(entry));
}
