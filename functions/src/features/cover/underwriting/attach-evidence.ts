import { MAX_EVIDENCE_FILES } from '@cobijo/domain/cover/underwriting/operations';
import { filesOfStep } from '@cobijo/domain/cover/underwriting/steps';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact, type Change } from '../../../platform/change';
import { uidOf } from '../../../platform/access';
import {
  acceptUpload,
  discardIfRefused,
  missingUpload,
} from '../../../platform/files/accept-upload';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { stored } from '../../../platform/store';
import { checkMove, loadReview } from './review-store';

/** The step that asked for the file, or null if the file is on record already. */
async function stepTakingFile(change: Change, reviewId: string, noteId: string) {
  const { member, review } = await loadReview(change, reviewId, 'member');
  const notes = await change.list(queries.notesOfReview(member.id, reviewId));
  if (notes.some(({ id }) => id === noteId)) return null;
  checkMove(review, 'send-evidence');
  const step = review.steps.length - 1;
  if (filesOfStep(notes, step).length >= MAX_EVIDENCE_FILES)
    throw new Refusal('conflict', `Puede enviar hasta ${MAX_EVIDENCE_FILES} archivos por pedido.`);
  return step;
}

export const attachEvidence: Operation<'attachEvidence'> = {
  access: 'customer',
  async run(context, { reviewId, uploadId, fileName: name }) {
    const memberId = uidOf(context);
    await limitRate(context, 'evidenceByUser', memberId);
    const noteId = `${reviewId}-${sha256(uploadId).slice(0, 16)}`;
    // Asked first as well, so that health data which will be refused is not copied.
    const asking = transact(context, (change) => stepTakingFile(change, reviewId, noteId));
    await discardIfRefused(context, uploadId, asking);
    return acceptUpload(context, 'evidence', uploadId, (file) =>
      transact(context, async (change) => {
        const step = await stepTakingFile(change, reviewId, noteId);
        if (step === null) return null;
        if (!file) throw missingUpload('evidence');
        change.create(collections.reviewNotes, {
          ...stored(noteId),
          memberId,
          reviewId,
          step,
          at: change.at,
          text: '',
          file: { ...file, name },
        });
        return null;
      }),
    );
  },
};
