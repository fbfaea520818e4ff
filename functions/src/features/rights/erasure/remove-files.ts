import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import type { Context } from '../../../platform/context';
import { deleteFile } from '../../../platform/files/bucket';
import { pagesOf } from '../../../platform/pages';

const uploads = collections.certificateUploads;

/** The bytes first: the record is all that leads to them. */
async function removeUpload(context: Context, { id, fileId }: CertificateUpload): Promise<void> {
  await deleteFile(context, storagePaths.insurerCertificate(fileId));
  await context.db.doc(uploads.doc(id)).delete();
}

/** A waiting file that is known to be the member's goes. One that may be another's only forgets them. */
async function leaveWaiting(context: Context, upload: CertificateUpload, memberId: string) {
  if (upload.status !== 'waiting' || !upload.candidates.some(({ id }) => id === memberId)) return;
  if (['second', 'uncovered'].includes(upload.cause)) return removeUpload(context, upload);
  const candidates = upload.candidates.filter(({ id }) => id !== memberId);
  const cause = candidates.length > 0 ? upload.cause : 'nobody';
  await context.db.doc(uploads.doc(upload.id)).update({ candidates, cause });
}

/** Declarations, receipts, certificates and unfinished uploads, with the insurer's files' records. */
export async function removeFiles(context: Context, memberId: string): Promise<void> {
  const folders = [
    storagePaths.declaration(memberId, ''),
    storagePaths.receipt(memberId, ''),
    storagePaths.certificate(memberId, '').replace(/\/+$/, '/'),
    uploadPath(memberId, ''),
  ];
  for (const prefix of folders) {
    const [files] = await context.bucket.getFiles({ prefix });
    for (const { name } of files) await deleteFile(context, name);
  }
  for await (const page of pagesOf(context, queries.recordsWith(uploads, 'holder.id', memberId))) {
    for (const upload of page) await removeUpload(context, upload);
  }
  for await (const page of pagesOf(context, queries.waitingCertificateUploads())) {
    for (const upload of page) await leaveWaiting(context, upload, memberId);
  }
}
