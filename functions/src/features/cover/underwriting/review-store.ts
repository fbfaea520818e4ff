import { moveProblem, STEP_OF_MOVE, type Move } from '@cobijo/domain/cover/underwriting/moves';
import { noteIdOf, type EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import { withStep } from '@cobijo/domain/cover/underwriting/steps';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import { uidOf } from '../../../platform/access';
import { stored } from '../../../platform/store';

export interface LoadedReview {
  member: Member;
  /** As it stands today. */
  review: EntryReview;
}

const noSuchReview = () => new Refusal('not-found', 'No encontramos esa revisión.');

/** A member gets the same answer for someone else's review as for one that does not exist. */
export async function loadReview(
  change: Change,
  reviewId: string,
  by: 'reviewer' | 'member',
): Promise<LoadedReview> {
  const saved = await change.get(collections.entryReviews.doc(reviewId));
  if (!saved || (by === 'member' && saved.memberId !== uidOf(change.context))) throw noSuchReview();
  const member = await loadMember(change, saved.memberId);
  return { member, review: reviewOn(saved, member, change.today) };
}

export async function loadTextOfStep(change: Change, { id }: EntryReview, step: number) {
  return (await change.get(collections.reviewNotes.doc(noteIdOf(id, step))))?.text ?? '';
}

export function checkMove(review: EntryReview, move: Move): void {
  const problem = moveProblem(review, move);
  if (problem) throw new Refusal('conflict', problem);
}

/** Adds a move's step and its words. Gives null, and adds nothing, when that very move was made already. */
export async function recordMove(
  change: Change,
  { member, review }: LoadedReview,
  move: Move,
  { stepsSeen: step, text }: { stepsSeen: number; text: string },
): Promise<EntryReview | null> {
  const kind = STEP_OF_MOVE[move];
  if (review.steps[step]?.kind === kind && (await loadTextOfStep(change, review, step)) === text)
    return null;
  checkMove(review, move);
  if (step !== review.steps.length)
    throw new Refusal('conflict', 'La revisión cambió mientras la miraba. Vuelva a leerla.');

  const moved = reviewOn(withStep(review, kind, change.today), member, change.today);
  change.set(collections.entryReviews, moved);
  if (text) {
    const about = { memberId: member.id, reviewId: review.id, step, at: change.at };
    change.create(collections.reviewNotes, {
      ...stored(noteIdOf(review.id, step)),
      ...about,
      text,
      file: null,
    });
  }
  return moved;
}
