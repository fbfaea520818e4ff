import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMember } from '@/lib/session/session';

const REQUESTS_READ = 20;

/** The term's refund task: null if it has none, undefined until that is known. */
export function useRefundTask(termId: number) {
  const { id } = useMember();
  // By a query, since the rules refuse to get a record that does not exist.
  const requests = dataOf(useLiveList(queries.requestsOf(id), REQUESTS_READ))?.rows;
  return requests && (requests.find((each) => each.id === refundIdOf(id, termId)) ?? null);
}
