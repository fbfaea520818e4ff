import { useState } from 'react';
import type { ListPage } from '@/lib/live/use-live-list';

/** One page of a list that is already here, so that 50,000 rows never reach the screen at once. */
export function useLocalPage<Item>(items: readonly Item[], size: number): ListPage<Item> {
  const [wanted, setWanted] = useState(1);
  const last = Math.max(1, Math.ceil(items.length / size));
  const number = Math.min(wanted, last);
  return {
    rows: items.slice((number - 1) * size, number * size),
    number,
    next: number < last ? () => setWanted(number + 1) : null,
    previous: number > 1 ? () => setWanted(number - 1) : null,
  };
}
