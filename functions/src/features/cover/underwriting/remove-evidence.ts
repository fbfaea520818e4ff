import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import { deleteFile } from '../../../platform/files/bucket';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { checkMove, loadReview } from './review-store';

export const removeEvidence: Operation<'removeEvidence'> = {
  access: 'customer',
  async run(context, { reviewId, noteId }) {
    await limitRate(context, 'evidenceByUser', uidOf(context));
    const unused = await transact(context, async (change) => {
      const { member, review } = await loadReview(change, reviewId, 'member');
      const notes = await change.list(queries.reviewNotesOf(member.id));
      const note = notes.find((each) => each.id === noteId && each.reviewId === reviewId);
      if (!note?.file) return null;
      checkMove(review, 'send-evidence');
      if (note.step !== review.steps.length - 1)
        throw new Refusal('conflict', 'Ese archivo ya forma parte de la revisión.');
      change.delete(collections.reviewNotes.doc(noteId));
      // The same bytes are kept once for all of a member's reviews.
      const { sha256 } = note.file;
      const uses = notes.filter(({ file }) => file?.sha256 === sha256);
      return uses.length === 1 ? storagePaths.evidence(member.id, sha256) : null;
    });
    if (unused) await deleteFile(context, unused);
    return null;
  },
};
