import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { useEffect, useState } from 'react';
import { counted } from '@/lib/counted';

const TICK_MS = 30_000;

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
