import {
  holderIdOf,
  type CertificateUpload,
  type CertificateHolder,
  type Placement,
  type UploadedFile,
} from '@cobijo/domain/insurer/insurer-certificates/records';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { updateMember } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { deleteFile } from '../../../platform/files/bucket';
import { logFailure } from '../../../platform/log';
import { stored } from '../../../platform/store';

const uploads = collections.certificateUploads;

export const holderOf = (member: Member): CertificateHolder => ({
  id: member.id,
  name: fullName(member),
  cuil: member.cuil,
});

/** Writes the record with this placement, and nothing of its former one. */
export function place(change: Change, file: UploadedFile, placement: Placement): void {
  const { id, month, fileName, sha256, fileId, uploadId, batchId, uploadedAt } = file;
  const facts = { month, fileName, sha256, fileId, uploadId, batchId, uploadedAt };
  change.set(uploads, { ...stored(id), ...facts, ...placement });
}

export async function presentUpload(change: Change, member: Member, month: Month) {
  const id = member.insurerCertificates?.[month];
  return id ? change.get(uploads.doc(id)) : null;
}

/** Makes a file the member's for its month. The one that it replaces is deleted. */
export async function giveToMember(
  change: Change,
  file: UploadedFile,
  member: Member,
  replaced: CertificateUpload | null,
): Promise<void> {
  if (replaced) change.delete(uploads.doc(replaced.id));
  place(change, file, { status: 'assigned', holder: holderOf(member) });
  const insurerCertificates = { ...member.insurerCertificates, [file.month]: file.id };
  await updateMember(change, member.id, { insurerCertificates });
}

/** Takes a file from its member, if it has one. */
export async function takeFromMember(change: Change, upload: CertificateUpload): Promise<void> {
  const holderId = holderIdOf(upload);
  const member = holderId && (await change.get(collections.members.doc(holderId)));
  if (!member) return;
  const kept = Object.entries(member.insurerCertificates ?? {}).filter(
    ([, id]) => id !== upload.id,
  );
  await updateMember(change, member.id, { insurerCertificates: Object.fromEntries(kept) });
  change.audit('certificate-removed', member.id, { month: upload.month, upload: upload.id });
}

/** A transaction that leaves files unrecorded. They are deleted only once it has committed. */
export async function transactAndDiscard<Result>(
  context: Context,
  work: (change: Change, discard: (file: UploadedFile) => void) => Promise<Result>,
): Promise<Result> {
  const { result, discarded } = await transact(context, async (change) => {
    const files: UploadedFile[] = [];
    return { result: await work(change, (file) => files.push(file)), discarded: files };
  });
  for (const { fileId } of discarded) {
    // The change stands, and no route leads to a file that has no record.
    await deleteFile(context, storagePaths.insurerCertificate(fileId)).catch((error: unknown) =>
      logFailure('discarding a certificate', error, { fileId }),
    );
  }
  return result;
}
