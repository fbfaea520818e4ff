import type { underwritingJobTexts } from '@cobijo/domain/cover/underwriting/jobs';
import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import {
  bringReviewUpToDate,
  followRelativeReviews,
  pendingRelativesOf,
  reviewPathOfRelative,
} from '../../../core/stores/entry-review-store';
import { loadMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn, type Jobs, type Task } from '../../../platform/jobs/job';
import { toQuery } from '../../../platform/store';

const dueReviewTask: Task<EntryReview> = {
  due: (context) => queries.dueEntryReviews(markIn(context)),
  fields: ['memberId'],
  process: (context, { id, memberId }) =>
    transact(context, async (change) => {
      const [path, memberPath] = [
        collections.entryReviews.doc(id),
        collections.members.doc(memberId),
      ];
      await change.prefetch([path, memberPath]);
      const [review, member] = [await change.get(path), await change.get(memberPath)];
      if (review && member) await bringReviewUpToDate(change, member, review);
      // Its member is being erased, and it goes next.
      else if (review) change.set(collections.entryReviews, { ...review, workDue: null });
    }),
  postpone: (context, { id }) =>
    context.db.doc(collections.entryReviews.doc(id)).update({ workDue: markIn(context) }),
};

/** Release 1.0.0 kept a request for a relative on the member alone. */
async function* familiesLackingReview({ db }: Context): AsyncGenerator<string[]> {
  const { docs } = await toQuery(db, queries.familiesWaiting()).select('id', 'family').get();
  const requests = docs.flatMap((doc) =>
    pendingRelativesOf(doc.data() as Member).map((relative) => ({
      memberId: doc.id,
      review: db.doc(reviewPathOfRelative(doc.id, relative)),
    })),
  );
  if (requests.length === 0) return;
  const found = await db.getAll(...requests.map(({ review }) => review));
  const lacking = requests.filter((_, index) => !found[index]?.exists);
  yield [...new Set(lacking.map(({ memberId }) => memberId))];
}

export const underwritingJobs: Jobs<typeof underwritingJobTexts> = {
  async underwriting(runner, context) {
    await runner.drain(dueReviewTask);
    await runner.sweep(familiesLackingReview(context), (memberId) =>
      transact(context, async (change) => {
        const member = await loadMember(change, memberId);
        await followRelativeReviews(change, memberId, pendingRelativesOf(member));
      }),
    );
  },
};
