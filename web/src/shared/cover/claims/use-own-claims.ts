import { queries } from '@cobijo/domain/registry/queries';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';

/** Above what an account may hold, since a limit counts every claim. */
const MOST_CLAIMS = 1000;

/** All of the member's claims, newest first. Most members have none, and read nothing. */
export function useOwnClaims(isWanted = true) {
  const { id, claims } = useMember();
  return useLiveList(isWanted && claims?.length ? queries.claimsOf(id) : null, MOST_CLAIMS);
}
