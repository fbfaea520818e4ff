import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { WORK_KINDS } from '@cobijo/domain/registry/work';
import type { Change } from '../../../platform/change';
import { itemFor } from '../../../platform/work-items';

/** Call it once someone's roles have changed: what they can no longer do returns to all who can. */
export async function releaseWork(change: Change, uid: string): Promise<void> {
  for (const { kind, recordId } of await change.list(queries.workFor([uid]))) {
    const named = Object.entries(WORK_KINDS).find(([name]) => name === kind);
    const record = named && (await change.get(named[1].waiting.from.doc(recordId)));
    const item = record && (await itemFor(change, named, record));
    if (item) change.set(collections.work, item);
  }
}
