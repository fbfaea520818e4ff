import { addDocument, checkTakesDocuments } from '@cobijo/domain/cover/claims/member-moves';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { loginIdOf } from '../../../platform/access';
import type { Context } from '../../../platform/context';
import { discardIfRefused, missingUpload, withUpload } from '../../../platform/files/accept-upload';
import { deleteFile, writeFile } from '../../../platform/files/bucket';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { changeClaim, ownOrAny, type Actor } from './change-claim';

type Upload = OperationInput<'addClaimDocument'>;

/** Asked before the bytes are kept, so that a refused file leaves nothing behind. */
async function claimThatTakes(context: Context, by: Actor, { claimId, uploadId }: Upload) {
  const claim = ownOrAny(context, by, await read(context, collections.claims.doc(claimId)));
  if (!claim.documents.some(({ id }) => id === uploadId)) checkTakesDocuments(claim);
  return claim;
}

/** The upload is removed last, so a call cut short at any point can be repeated. */
async function takeDocument(context: Context, by: Actor, upload: Upload) {
  const { claimId, uploadId: id, kind = 'other', fileName } = upload;
  const uid = loginIdOf(context);
  await limitRate(context, 'claimDocumentsByUser', uid);
  const { memberId } = await discardIfRefused(context, id, claimThatTakes(context, by, upload));
  const file = await withUpload(context, 'claimDocument', id, async (bytes, contentType) => {
    const hash = sha256(bytes);
    await writeFile(context, storagePaths.claimDocument(memberId, hash), bytes, contentType);
    return { contentType, size: bytes.length, sha256: hash };
  });
  const adding = changeClaim(context, by, claimId, (claim, now) => {
    if (claim.documents.some((document) => document.id === id)) return claim;
    if (!file) throw missingUpload('claimDocument');
    const name = fileName || `Documento ${claim.documents.length + 1}`;
    return addDocument(
      claim,
      { ...file, id, kind, name, by, addedOn: now.on, addedAt: now.at },
      now,
    );
  });
  await discardIfRefused(context, id, adding);
  if (file) await deleteFile(context, uploadPath(uid, id));
  return { documentId: id };
}

export const addClaimDocument: Operation<'addClaimDocument'> = {
  access: 'customer',
  run: (context, upload) => takeDocument(context, 'member', upload),
};

export const attachClaimDocument: Operation<'attachClaimDocument'> = {
  access: 'health.review',
  run: (context, upload) => takeDocument(context, 'staff', upload),
};
