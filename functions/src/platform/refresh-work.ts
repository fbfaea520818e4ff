import { isDeepStrictEqual } from 'node:util';
import { collections } from '@cobijo/domain/registry/collections';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import { transact } from './change';
import type { Context } from './context';
import { itemFor, itemPathOf, kindsAt } from './work-items';

/** Brings a record's rows in the staff's queue up to date. For one that was written outside a `Change`. */
export async function refreshWork(context: Context, path: string): Promise<void> {
  const kinds = kindsAt(path);
  if (kinds.length === 0) return;
  await transact(context, async (change) => {
    const record = await change.get<Stored>(path);
    for (const named of kinds) {
      const itemPath = itemPathOf(named[0], path);
      const item = await itemFor(change, named, record);
      if (isDeepStrictEqual(item, await change.get(itemPath))) continue;
      if (item) change.set(collections.work, item);
      else change.delete(itemPath);
      change.movesTotals = true;
    }
  });
}
