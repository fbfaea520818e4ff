import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLatest } from '@/lib/live/use-latest';
import { useLiveCount } from '@/lib/live/use-live-count';
import { useLiveList } from '@/lib/live/use-live-list';

export const HELD_PER_PAGE = 20;

/** Counts again when the first page changes, or a payment further back is settled. */
export function useOpenHeldCount() {
  const watched = [
    ...(dataOf(useLiveList(queries.openHeldPayments(), HELD_PER_PAGE))?.rows ?? []),
    dataOf(useLatest(queries.settledHeldPayments())),
  ];
  return useLiveCount(queries.openHeldPayments(), watched.map((each) => each?.id).join());
}
