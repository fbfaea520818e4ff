import { collections } from '@cobijo/domain/registry/collections';
import type { exportJobTexts } from '@cobijo/domain/registry/exports/jobs';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../platform/context';
import { deletePieces } from '../../platform/exports/job-files';
import { continueExport } from '../../platform/exports/worker';
import type { Job, Jobs } from '../../platform/jobs/job';
import { pagesOf } from '../../platform/pages';
import { read } from '../../platform/store';
import { openJobTable } from './tables';

/** Leaves the function five minutes to write the file. */
const READING_SECONDS = 240;

/** Starts a job as soon as it is asked for. The scheduled job takes whatever this leaves. */
export function beginExport(context: Context, exportId: string): Promise<void> {
  const endsAt = context.now().getTime() + READING_SECONDS * 1000;
  const hasTime = () => context.now().getTime() < endsAt;
  return continueExport(context, exportId, { open: openJobTable, hasTime });
}

async function* dueJobIds(context: Context) {
  for await (const jobs of pagesOf(context, queries.dueExportJobs(context.now().toISOString())))
    yield jobs.map(({ id }) => id);
}

/** One at a time, so that an instance holds the rows of one job. */
const tendExports: Job = (runner, context) =>
  runner.sweep(dueJobIds(context), async (id) => {
    const path = collections.exportJobs.doc(id);
    const job = await read(context, path);
    if (job?.status === 'running')
      return continueExport(context, id, { open: openJobTable, hasTime: () => runner.hasTime() });
    if (!job || job.dueAt > context.now().toISOString()) return;
    // The bytes go first, because the record is what leads to them.
    await deletePieces(context, id);
    await context.db.doc(path).delete();
  });

export const exportJobs: Jobs<typeof exportJobTexts> = { exports: tendExports };
