import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { tellOfLastStep } from '../../../core/stores/entry-review-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { stored } from '../../../platform/store';
import { dropRequest } from '../family/remove-relative';
import { admitRelative } from '../family/review-relative';
import { endEntry, stopDebitAndRefund } from './end-entry';
import { loadReview, loadTextOfStep, recordMove } from './review-store';

async function checkHasFile(change: Change, { id, memberId }: EntryReview, askedStep: number) {
  const notes = await change.list(queries.notesOfReview(memberId, id));
  if (!notes.some(({ step, file }) => file && step === askedStep))
    throw invalidField('text', 'Adjunte un archivo, o cuéntenos por qué no puede.');
}

/** The exclusion has its review's id, and the very words that the member read. */
async function addExclusion(change: Change, review: EntryReview, proposedStep: number) {
  const { id, memberId, personId, termId } = review;
  const text = await loadTextOfStep(change, review, proposedStep);
  const about = { memberId, personId, termId };
  change.create(collections.exclusions, { ...stored(id), ...about, text, from: change.today });
}

/** The real cause may name the holder of another policy, which is for staff alone. */
function hideCause(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  throw new Refusal('conflict', 'No pudimos completar el alta de su familiar. Escríbanos.');
}

/** Gives the member if their term has ended. */
async function answer(
  change: Change,
  input: OperationInput<'answerEntry'>,
): Promise<Member | null> {
  const { reviewId, stepsSeen, text } = input;
  const loaded = await loadReview(change, reviewId, 'member');
  const review = await recordMove(change, loaded, input.answer, input);
  if (!review) return null;
  const { member } = loaded;
  const relativeId = isOfHolder(review) ? null : review.personId;
  change.audit('entry-review-answered', member.id, { reviewId, step: stepsSeen });

  switch (input.answer) {
    case 'send-evidence':
      if (!text) await checkHasFile(change, review, stepsSeen - 1);
      await tellOfLastStep(change, member, review);
      return null;
    case 'accept-exclusion':
      await addExclusion(change, review, stepsSeen - 1);
      if (!relativeId) await tellOfLastStep(change, member, review);
      else await admitRelative(change, { memberId: member.id, relativeId }).catch(hideCause);
      return null;
    case 'leave':
      if (!relativeId) return endEntry(change, member);
      await dropRequest(change, member, relativeId);
      return null;
  }
}

/** The member hands in evidence, accepts a proposed exclusion, or leaves instead. */
export const answerEntry: Operation<'answerEntry'> = {
  access: 'customer',
  async run(context, input) {
    const ended = await transact(context, (change) => answer(change, input));
    if (ended) await stopDebitAndRefund(context, ended);
    return null;
  },
};
