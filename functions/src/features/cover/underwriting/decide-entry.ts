import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { tellOfLastStep } from '../../../core/stores/entry-review-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { loadRelative } from '../family/relative-store';
import { admitRelative, checkAdmissible, turnDownRelative } from '../family/review-relative';
import { endEntry, stopDebitAndRefund } from './end-entry';
import { loadReview, recordMove } from './review-store';

/** Gives the member if their term has ended. */
async function decide(
  change: Change,
  input: OperationInput<'decideEntry'>,
): Promise<Member | null> {
  const { reviewId, decision, text, stepsSeen } = input;
  const loaded = await loadReview(change, reviewId, 'reviewer');
  const review = await recordMove(change, loaded, decision, input);
  if (!review) return null;
  const { member } = loaded;
  change.audit('entry-review-decided', member.id, { reviewId, step: stepsSeen });

  if (isOfHolder(review)) {
    if (decision === 'decline') return endEntry(change, member);
    await tellOfLastStep(change, member, review);
    return null;
  }
  const ids = { memberId: member.id, relativeId: review.personId };
  if (decision === 'accept') await admitRelative(change, ids);
  else if (decision === 'decline') await turnDownRelative(change, ids, text);
  else {
    // Accepting the exclusion admits the relative, so what would prevent that is the reviewer's to hear.
    if (decision === 'propose-exclusion')
      await checkAdmissible(change, await loadRelative(change, ids, true));
    await tellOfLastStep(change, member, review);
  }
  return null;
}

/** The reviewer accepts an entry, asks for evidence, proposes an exclusion or declines. */
export const decideEntry: Operation<'decideEntry'> = {
  access: 'health.review',
  async run(context, input) {
    const ended = await transact(context, (change) => decide(change, input));
    if (ended) await stopDebitAndRefund(context, ended);
    return null;
  },
};
