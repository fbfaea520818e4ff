import { queries } from '@cobijo/domain/registry/queries';
import { useEffect, useRef, useState } from 'react';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';

/** Totals wait this long, so that they do not hold up the row that the same change brings. */
const HEAD_START_MS = 500;
const PAUSE_MS = 2000;

/** The first marks go through at once, and a burst of later ones once in each pause. */
function useThrottled(marks: string | null): string | null {
  const [held, setHeld] = useState(marks);
  const freeAt = useRef(0);
  // Kept across changes, or a steady stream of them would put the recount off for good.
  const dueAt = useRef<number | null>(null);
  useEffect(() => {
    if (marks === held) return undefined;
    dueAt.current ??= Math.max(freeAt.current, Date.now() + (held === null ? 0 : HEAD_START_MS));
    const timer = setTimeout(() => {
      dueAt.current = null;
      freeAt.current = Date.now() + PAUSE_MS;
      setHeld(marks);
    }, dueAt.current - Date.now());
    return () => clearTimeout(timer);
  }, [marks, held]);
  return held;
}

/** For an admin's `useLiveCount`: it changes when any count may have. All callers share one listener. */
export function useActivity(): string | null {
  const latest = useLatest(queries.activity());
  return useThrottled(latest.status === 'loading' ? null : (dataOf(latest)?.mark ?? ''));
}
