import type { JobRun } from './records';
import { timeoutSecondsOf } from './time-limits';

export type RunStatus = 'running' | 'interrupted' | 'failed' | 'done' | 'idle';

export function statusOf(
  { job, startedAt, finishedAt, done, failed }: JobRun,
  now: number,
): RunStatus {
  const hasTimedOut = now - Date.parse(startedAt) > timeoutSecondsOf(job) * 1000;
  if (!finishedAt) return hasTimedOut ? 'interrupted' : 'running';
  if (failed > 0) return 'failed';
  return done > 0 ? 'done' : 'idle';
}

/**
 * For each run that went wrong, whether it stands for its job in the queue. The first of a series
 * does, until a run works. One that finds nothing counts only on a later day, since what failed is
 * put off for a while.
 */
export function judgeFaults(runs: JobRun[], now: number): Map<string, boolean> {
  const verdicts = new Map<string, boolean>();
  const series = new Map<string, { first: JobRun; last: JobRun }>();
  for (const run of runs.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt))) {
    const status = statusOf(run, now);
    const open = series.get(run.job);
    if (status === 'failed' || status === 'interrupted') {
      verdicts.set(run.id, false);
      if (open || run.isOpenFault !== false)
        series.set(run.job, { first: open?.first ?? run, last: run });
    } else if (open && (status === 'done' || (status === 'idle' && run.day > open.last.day))) {
      series.delete(run.job);
    }
  }
  for (const { first } of series.values()) verdicts.set(first.id, true);
  return verdicts;
}
