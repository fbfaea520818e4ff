import { isDeepStrictEqual } from 'node:util';
import type { WorkItem } from '@cobijo/domain/people/work/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { isWorkKind, WORK_KINDS } from '@cobijo/domain/registry/work';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import type { Context } from '../../../platform/context';
import type { Job } from '../../../platform/jobs/job';
import { reviewJobFaults } from '../../../platform/jobs/job-faults';
import { pagesOf } from '../../../platform/pages';
import { refreshWork } from '../../../platform/refresh-work';
import { read } from '../../../platform/store';
import { itemFor } from '../../../platform/work-items';

/** The paths of the records whose rows seem wrong. It locks nothing, so each is looked at again. */
async function* recordsOutOfStep(context: Context) {
  const unmatched = new Map<string, WorkItem>();
  for await (const page of pagesOf(context, queries.allWork()))
    for (const item of page) unmatched.set(item.id, item);

  const reader = { get: <Doc>(path: Path<Doc>) => read(context, path) };
  for (const named of Object.entries(WORK_KINDS)) {
    const { waiting } = named[1];
    for await (const records of pagesOf(context, waiting)) {
      const stale = await Promise.all(
        records.map(async (record) => {
          // One that cannot be read fails again when it is looked at, and is counted then.
          const item = await itemFor(reader, named, record).catch(() => undefined);
          if (item === null) return [];
          const isRight = item && isDeepStrictEqual(item, unmatched.get(item.id));
          if (item) unmatched.delete(item.id);
          return isRight ? [] : [waiting.from.doc(record.id)];
        }),
      );
      yield stale.flat();
    }
  }
  yield [...unmatched.values()].map(({ id, kind, recordId }) =>
    isWorkKind(kind) ? WORK_KINDS[kind].waiting.from.doc(recordId) : collections.work.doc(id),
  );
}

/**
 * Transactions keep the queue. This finds what they cannot: records older than their kind of work,
 * a member's new name, an assignee who has left, and the rows of a kind that no longer exists.
 */
export const checkQueue: Job = async (runner, context) => {
  await runner.attempt('jobs', () => reviewJobFaults(context));
  await runner.sweep(recordsOutOfStep(context), (path) =>
    path.startsWith(`${collections.work.path}/`)
      ? context.db.doc(path).delete()
      : refreshWork(context, path),
  );
};
