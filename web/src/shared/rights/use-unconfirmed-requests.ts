import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';

const WATCHED = 10;

/** Requests made in a member's name without signing in, oldest first. Empty until they are known. */
export function useUnconfirmedRequests(memberId: string) {
  const page = dataOf(useLiveList(queries.requestsOfWith(memberId, 'unconfirmed'), WATCHED));
  return (page?.rows ?? []).toSorted((a, b) => a.requestedAt.localeCompare(b.requestedAt));
}
