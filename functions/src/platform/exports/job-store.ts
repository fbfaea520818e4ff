import { collections } from '@cobijo/domain/registry/collections';
import { EXPORT_KEPT_HOURS } from '@cobijo/domain/registry/exports/limits';
import type { ExportJob } from '@cobijo/domain/registry/exports/records';
import { queries } from '@cobijo/domain/registry/queries';
import { uidOf } from '../access';
import { transact } from '../change';
import type { Context } from '../context';
import { pagesOf } from '../pages';
import { read } from '../store';
import { deletePieces } from './job-files';

export const inSeconds = ({ now }: Context, seconds: number) =>
  new Date(now().getTime() + seconds * 1000).toISOString();

/** What changes in a job when it ends, however it does. */
export const ended = (context: Context, status: ExportJob['status']) => ({
  status,
  dueAt: inSeconds(context, EXPORT_KEPT_HOURS * 3600),
  workerId: null,
  checkpoint: null,
  parts: [],
});

/** Null for a job that does not exist, and for someone else's. */
export async function readOwnJob(context: Context, exportId: string) {
  const uid = uidOf(context);
  const job = await read(context, collections.exportJobs.doc(exportId));
  return job?.requestedBy === uid ? job : null;
}

/** The record goes first, which stops its worker and its downloads. It can be repeated. */
export async function stopJob(context: Context, id: string, status: 'cancelled' | 'withdrawn') {
  await transact(context, async (change) => {
    const job = await change.get(collections.exportJobs.doc(id));
    if (!job) return;
    const isLive = job.status === 'running' || job.status === 'ready';
    change.set(collections.exportJobs, {
      ...job,
      ...(isLive && ended(context, status)),
      params: null,
    });
  });
  await deletePieces(context, id);
}

/** For an erasure. Nothing records who is in which file, so every file goes. */
export async function withdrawExports(context: Context): Promise<void> {
  for await (const jobs of pagesOf(context, queries.exportJobs()))
    for (const { id } of jobs) await stopJob(context, id, 'withdrawn');
}
