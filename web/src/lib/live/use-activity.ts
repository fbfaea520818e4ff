import { queries } from '@cobijo/domain/records/queries';
import { ACTIVITY_MARKS } from '@cobijo/domain/records/system';
import { useEffect, useRef, useState } from 'react';
import { dataOf } from './live';
import { useLiveList } from './use-live-list';

const PAUSE_MS = 2000;

/** The first change goes through at once, and a burst of them once in each pause. */
function useThrottled<Value>(value: Value): Value {
  const [held, setHeld] = useState(value);
  const freeAt = useRef(0);
  useEffect(() => {
    if (value === held) return undefined;
    const timer = setTimeout(
      () => {
        freeAt.current = Date.now() + PAUSE_MS;
        setHeld(value);
      },
      Math.max(0, freeAt.current - Date.now()),
    );
    return () => clearTimeout(timer);
  }, [value, held]);
  return held;
}

/** For an admin's `useLiveCount`: it changes when any count may have. All callers share one listener. */
export function useActivity(): string | null {
  const marks = useLiveList(queries.activity(), ACTIVITY_MARKS);
  const all = dataOf(marks)?.rows.map(({ mark }) => mark) ?? [];
  return useThrottled(marks.status === 'loading' ? null : all.join());
}
