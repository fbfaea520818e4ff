import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { count, getAggregateFromServer, sum } from 'firebase/firestore';
import { useEffect, useEffectEvent, useReducer, useRef, useState } from 'react';
import { useIsOnline } from '../use-is-online';
import { toQuery } from './listening';
import type { Live } from './live';

interface Counted {
  shapeKey: string;
  /** Null when counting failed. */
  totals: number[] | null;
}

async function totalOf(shape: QueryShape<unknown>) {
  const total = shape.sum ? sum(shape.sum) : count();
  return (await getAggregateFromServer(toQuery(shape), { total })).data().total;
}

/**
 * How many records each query has, or their sum if it names one. An aggregation cannot be listened
 * to, so it is taken again on focus, on reconnecting, and whenever `watched` (the rows of a related
 * live list) changes. A null `watched` waits for that list, so as not to count twice.
 */
export function useLiveTotals(shapes: QueryShape<unknown>[], watched?: unknown): Live<number[]> {
  const shapeKey = JSON.stringify(shapes);
  const [counted, setCounted] = useState<Counted>();
  const [attempt, retry] = useReducer((tries: number) => tries + 1, 0);
  const queue = useRef(Promise.resolve());
  const isOnline = useIsOnline();
  const aggregate = useEffectEvent(() => Promise.all(shapes.map(totalOf)));

  useEffect(() => {
    window.addEventListener('focus', retry);
    return () => window.removeEventListener('focus', retry);
  }, []);

  useEffect(() => {
    if (!isOnline || watched === null) return undefined;
    let isWanted = true;
    // One at a time, and each is shown: steady changes must not keep a slow count from ever landing.
    queue.current = queue.current.then(async () => {
      if (isWanted) setCounted({ shapeKey, totals: await aggregate().catch(() => null) });
    });
    return () => {
      isWanted = false;
    };
  }, [shapeKey, watched, attempt, isOnline]);

  if (counted?.shapeKey !== shapeKey) return { status: isOnline ? 'loading' : 'offline' };
  return counted.totals ? { status: 'ready', data: counted.totals } : { status: 'error', retry };
}

export function useLiveCount(shape: QueryShape<unknown>, watched?: unknown): Live<number> {
  const totals = useLiveTotals([shape], watched);
  return totals.status === 'ready' ? { status: 'ready', data: totals.data[0] ?? 0 } : totals;
}
