import { separateHealth } from '@cobijo/domain/cover/health/separate-health';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { queries } from '@cobijo/domain/registry/queries';
import { loadFamilyHealth } from '../../../core/stores/health-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { loadReview } from './review-store';

/** Staff's only way to a review's words and its list of files. Every reading is logged. */
export const readEntryReview: Operation<'readEntryReview'> = {
  access: 'health.review',
  run: (context, { reviewId }) =>
    transact(context, async (change) => {
      const { member, review } = await loadReview(change, reviewId, 'reviewer');
      const notes = await change.list(queries.notesOfReview(member.id, reviewId));
      change.audit('entry-review-read', member.id, { reviewId });
      if (isOfHolder(review)) return { notes, relative: null };
      const saved = await loadFamilyHealth(change, member.id);
      const { health } = separateHealth(member, saved?.relatives, change.today);
      const relative = health.find(({ relativeId }) => relativeId === review.personId) ?? null;
      return { notes, relative };
    }),
};
