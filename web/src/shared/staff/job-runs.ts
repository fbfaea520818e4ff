import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { timeoutSecondsOf } from '@cobijo/domain/registry/jobs/time-limits';
import { queries } from '@cobijo/domain/registry/queries';
import { useEffect, useState } from 'react';
import { counted } from '@/lib/counted';
import type { Live } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';

const TICK_MS = 30_000;
const RECENT_RUNS = 20;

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

export const countsOf = ({ done, failed }: JobRun) =>
  `${counted(done, 'procesado', 'procesados')}, ${failed > 0 ? counted(failed, 'falla', 'fallas') : 'sin fallas'}`;

/** An interrupted run writes nothing more, so only the passing of time can show it. */
export function useNow() {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function useRecentlyFailedRuns(): Live<number> {
  const recent = useLiveList(queries.jobRuns(), RECENT_RUNS);
  const now = useNow();
  if (recent.status !== 'ready') return recent;
  const hasFailed = (run: JobRun) => run.failed > 0 || statusOf(run, now) === 'interrupted';
  return { status: 'ready', data: recent.data.rows.filter(hasFailed).length };
}
