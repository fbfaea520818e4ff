import {
  noteIdOf,
  type EntryReview,
  type Exclusion,
  type ReviewNote,
} from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf } from '@cobijo/domain/cover/underwriting/steps';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { checkFile } from './check-file';
import type { Check, Review } from './review';

/** The record's member. Null, with a fault unless their erasure is under way, when they are gone. */
async function memberOf(review: Review, path: string, memberId: string) {
  const member = await review.change.get(collections.members.doc(memberId));
  if (member) return member;
  const erasure = await review.change.get(collections.erasures.doc(memberId));
  if (!erasure) review.fault(path, `its member ${memberId} is missing`);
  else if (erasure.finishedAt) review.fault(path, 'has outlived the erasure of its member');
  return null;
}

async function checkNamed(review: Review, path: string, named: string[]): Promise<void> {
  await review.change.prefetch(named);
  for (const each of named)
    if (!(await review.change.get(each))) review.fault(path, `names ${each}, which is missing`);
}

const WORDED_STEPS = ['evidence-asked', 'exclusion-proposed'];

const checkEntryReviews: Check<EntryReview> = {
  from: collections.entryReviews,
  async inspect(review, entry) {
    const { id, memberId, termId, declarationId, steps } = entry;
    const path = collections.entryReviews.doc(id);
    const member = await memberOf(review, path, memberId);
    if (!member) return;
    const { kind, on } = lastStepOf(entry);
    await checkNamed(review, path, [
      ...steps.flatMap((step, index) =>
        WORDED_STEPS.includes(step.kind) ? [collections.reviewNotes.doc(noteIdOf(id, index))] : [],
      ),
      ...(kind === 'exclusion-accepted' ? [collections.exclusions.doc(id)] : []),
    ]);
    // A member whose terms are damaged is reported by their own check.
    if (!isOfHolder(entry) || !Array.isArray(member.terms)) return;
    const term = member.terms.find((each) => each.id === termId);
    const hasEnded = !!term?.ending && term.ending.endsOn <= on;
    if (term?.declarationId !== declarationId)
      review.fault(path, 'is not of the declaration that opened its term');
    else if ((kind === 'declined' || kind === 'left') && !hasEnded)
      review.fault(path, 'ended a term that has no such ending');
  },
};

const checkReviewNotes: Check<ReviewNote> = {
  from: collections.reviewNotes,
  async inspect(review, { id, memberId, reviewId, file }) {
    const path = collections.reviewNotes.doc(id);
    if (!(await memberOf(review, path, memberId))) return;
    await checkNamed(review, path, [collections.entryReviews.doc(reviewId)]);
    if (file)
      await checkFile(review, path, storagePaths.evidence(memberId, file.sha256), file.size);
  },
};

/** Cover is never narrowed without the member's acceptance. */
const checkExclusions: Check<Exclusion> = {
  from: collections.exclusions,
  async inspect(review, { id, memberId }) {
    const path = collections.exclusions.doc(id);
    if (!(await memberOf(review, path, memberId))) return;
    const entry = await review.change.get(collections.entryReviews.doc(id));
    if (!entry || lastStepOf(entry).kind !== 'exclusion-accepted')
      review.fault(path, 'was accepted in no review');
  },
};

export const UNDERWRITING_CHECKS: Check[] = [checkEntryReviews, checkReviewNotes, checkExclusions];
