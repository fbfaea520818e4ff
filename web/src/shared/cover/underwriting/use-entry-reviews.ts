import { reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Live } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useToday } from '@/lib/use-today';

/** Several times a whole family. */
const REVIEWS_READ = 50;

/** A member's latest reviews as they stand today, newest first. */
export function useEntryReviews(member: Member): Live<EntryReview[]> {
  const today = useToday();
  const list = useLiveList(queries.entryReviewsOf(member.id), REVIEWS_READ);
  if (list.status !== 'ready') return list;
  return { status: 'ready', data: list.data.rows.map((each) => reviewOn(each, member, today)) };
}
