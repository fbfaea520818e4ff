import { isDeepStrictEqual } from 'node:util';
import { entryCheckFor } from '@cobijo/domain/cover/underwriting/entry';
import type { EntryReview, ReviewStep } from '@cobijo/domain/cover/underwriting/records';
import { reviewOn } from '@cobijo/domain/cover/underwriting/review-on';
import { lastStepOf, withStep } from '@cobijo/domain/cover/underwriting/steps';
import type { Member } from '@cobijo/domain/people/members/records';
import { dayRequested, HOLDER, type Relative } from '@cobijo/domain/people/members/relative';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { sha256 } from '../../platform/random';
import { stored } from '../../platform/store';
import { loadMember } from './member-store';

type Entrant = Pick<EntryReview, 'personId' | 'termId'>;

/** A person has one review in a term, however often its first payment is undone or corrected. */
export const reviewIdOf = (memberId: string, { termId, personId }: Entrant) =>
  sha256([memberId, termId, personId].join('\n')).slice(0, 24);

const entrantOf = ({ id, termId }: Relative): Entrant => ({ personId: id, termId });

export const reviewPathOfRelative = (memberId: string, relative: Relative) =>
  collections.entryReviews.doc(reviewIdOf(memberId, entrantOf(relative)));

export const tellOfLastStep = (change: Change, member: Member, review: EntryReview) => {
  const step = review.steps.length - 1;
  return queueMail(change, `${review.id}-${step}`, member.email, {
    template: 'entry-review-news',
    memberId: member.id,
    reviewId: review.id,
    step,
  });
};

/** Stores what the days and the member's record have done to a review, and gives it as it stands. */
export async function bringReviewUpToDate(change: Change, member: Member, saved: EntryReview) {
  const review = reviewOn(saved, member, change.today);
  if (isDeepStrictEqual(review, saved)) return review;
  change.set(collections.entryReviews, review);
  // Whoever was never asked for anything has no answer to wait for, and sees the outcome in their account.
  const hadHeard = saved.steps.length > 1;
  const isSilence = ['unanswered', 'accepted-by-silence'].includes(lastStepOf(review).kind);
  if (hadHeard && isSilence && review.steps.length > saved.steps.length)
    await tellOfLastStep(change, member, review);
  return review;
}

/** It has no audit entry, which would tell all staff who answered Sí. */
function openReview(
  change: Change,
  member: Member,
  about: Entrant & Pick<EntryReview, 'declarationId' | 'openedAt'>,
  { kind, on }: ReviewStep,
): void {
  const blank: EntryReview = {
    ...stored(reviewIdOf(member.id, about)),
    ...about,
    memberId: member.id,
    steps: [],
    dueOn: null,
    pausedOn: null,
    turn: null,
    workDue: null,
  };
  const review = reviewOn(withStep(blank, kind, on), member, change.today);
  change.create(collections.entryReviews, review);
}

/** For the term that a first payment has just opened. The days count from today, not from `paidOn`. */
export async function openHolderReview(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  const term = member.terms.at(-1);
  if (!term?.declarationId) return;
  const { id: termId, declarationId } = term;
  const declaration = await change.get(collections.declarations(memberId).doc(declarationId));
  const check = declaration ? entryCheckFor(declaration, member.terms.slice(0, -1)) : 'reviewer';
  if (check === 'none') return;
  const about = { personId: HOLDER, termId, declarationId, openedAt: change.at };
  const kind = check === 'automatic' ? 'accepted-automatically' : 'opened';
  openReview(change, member, about, { kind, on: change.today });
}

/** Keeps some relatives' reviews in step with the member, and opens one for a request that has none. */
export async function followRelativeReviews(
  change: Change,
  memberId: string,
  relatives: Relative[],
): Promise<void> {
  const member = await loadMember(change, memberId);
  await change.prefetch(relatives.map((each) => reviewPathOfRelative(memberId, each)));
  for (const relative of relatives) {
    const saved = await change.get(reviewPathOfRelative(memberId, relative));
    const isWaiting = pendingRelativesOf(member).some(({ id }) => id === relative.id);
    const { declarationId, requestedAt: openedAt } = relative;
    if (saved) await bringReviewUpToDate(change, member, saved);
    else if (isWaiting) {
      const about = { ...entrantOf(relative), declarationId, openedAt };
      openReview(change, member, about, { kind: 'opened', on: dayRequested(relative) });
    }
  }
}

export const pendingRelativesOf = ({ family }: Member) =>
  family.filter(({ status }) => status === 'pending');

/** After a term has stopped, or runs again. */
export async function followHolderReview(change: Change, member: Member, termId: number) {
  const id = reviewIdOf(member.id, { personId: HOLDER, termId });
  const saved = await change.get(collections.entryReviews.doc(id));
  if (saved) await bringReviewUpToDate(change, member, saved);
}
