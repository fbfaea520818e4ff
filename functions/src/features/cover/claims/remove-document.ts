import { removeDocument } from '@cobijo/domain/cover/claims/member-moves';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { saveClaimCase } from '../../../core/claims/claim-case';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { deleteFile } from '../../../platform/files/bucket';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { loadClaim, momentOf, type Actor } from './change-claim';

async function dropDocument(
  context: Context,
  by: Actor,
  { claimId, documentId }: OperationInput<'removeClaimDocument'>,
) {
  await limitRate(context, 'claimDocumentsByUser', uidOf(context));
  const unused = await transact(context, async (change) => {
    const { claim, claimCase } = await loadClaim(change, by, claimId);
    await saveClaimCase(change, claimCase, removeDocument(claim, documentId, momentOf(change, by)));
    const hash = claim.documents.find(({ id }) => id === documentId)?.sha256;
    // The same bytes are kept once for all of a member's claims.
    const uses = claimCase.claims.flatMap(({ documents }) =>
      documents.filter(({ sha256 }) => sha256 === hash),
    );
    return hash && uses.length === 1 ? storagePaths.claimDocument(claim.memberId, hash) : null;
  });
  if (unused) await deleteFile(context, unused);
  return null;
}

export const removeClaimDocument: Operation<'removeClaimDocument'> = {
  access: 'customer',
  run: (context, input) => dropDocument(context, 'member', input),
};

export const detachClaimDocument: Operation<'detachClaimDocument'> = {
  access: 'health.review',
  run: (context, input) => dropDocument(context, 'staff', input),
};
