import { collections } from '@cobijo/domain/registry/collections';
import { judgeFaults } from '@cobijo/domain/registry/jobs/faults';
import { queries } from '@cobijo/domain/registry/queries';
import { transact } from '../change';
import type { Context } from '../context';
import { list } from '../store';

const RECENT_RUNS = 50;

const markFault = (context: Context, runId: string, isOpenFault: boolean) =>
  transact(context, async (change) => {
    const run = await change.get(collections.jobRuns.doc(runId));
    if (run) change.set(collections.jobRuns, { ...run, isOpenFault });
  });

/** Puts each failing job in the staff's queue, and takes out those that work again. */
export async function reviewJobFaults(context: Context): Promise<void> {
  const found = await Promise.all(
    [queries.openJobFaults(), queries.jobRuns()].map((shape) => list(context, shape, RECENT_RUNS)),
  );
  const runs = new Map(found.flat().map((run) => [run.id, run]));
  const verdicts = judgeFaults([...runs.values()], context.now().getTime());
  for (const { id, isOpenFault } of runs.values()) {
    const isOpen = verdicts.get(id);
    if (isOpen !== undefined && isOpen !== isOpenFault) await markFault(context, id, isOpen);
  }
}

/** For a job that someone has run by hand and seen to work. */
export async function closeJobFault(context: Context, job: string): Promise<void> {
  for (const run of await list(context, queries.openJobFaults(), RECENT_RUNS))
    if (run.job === job) await markFault(context, run.id, false);
}
