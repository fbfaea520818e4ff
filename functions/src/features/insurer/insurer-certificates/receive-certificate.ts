import type { Match } from '@cobijo/domain/insurer/insurer-certificates/match';
import { certifiableMonths } from '@cobijo/domain/insurer/insurer-certificates/months-lacking';
import type {
  UploadedFile,
  UploadOutcome,
  WaitCause,
} from '@cobijo/domain/insurer/insurer-certificates/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { loadMember } from '../../../core/stores/member-store';
import type { Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { writeFile } from '../../../platform/files/bucket';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { newId, sha256 } from '../../../platform/random';
import { stored } from '../../../platform/store';
import { findHolder } from './find-holder';
import { giveToMember, holderOf, place, presentUpload, transactAndDiscard } from './placement';

const MAX_CANDIDATES = 5;

export interface Delivery {
  uploadId: string;
  fileName: string;
  month: Month;
  batchId?: string;
  mayReplace: boolean;
}

async function settle(
  change: Change,
  discard: (file: UploadedFile) => void,
  file: UploadedFile,
  match: Match<Member>,
  mayReplace: boolean,
): Promise<UploadOutcome> {
  const { id, month } = file;
  const path = collections.certificateUploads.doc(id);
  const earlier = await change.get(path);
  // A commit that went unanswered is tried again, and then finds its own file here.
  if (earlier && earlier.fileId !== file.fileId) discard(earlier);
  if (earlier?.status === 'assigned') {
    // It stays where it is, since an admin may have moved it by hand.
    place(change, file, { status: 'assigned', holder: earlier.holder });
    return { id, outcome: 'unchanged' };
  }
  const wait = (cause: WaitCause, members: Member[]): UploadOutcome => {
    const candidates = members.slice(0, MAX_CANDIDATES).map(holderOf);
    place(change, file, { status: 'waiting', cause, candidates });
    if (!earlier) change.audit('certificate-set-aside', null, { month, upload: id, cause });
    return { id, outcome: 'waiting' };
  };
  if ('cause' in match) return wait(match.cause, match.candidates);

  const member = await loadMember(change, match.member.id);
  const present = await presentUpload(change, member, month);
  if (present?.sha256 === file.sha256) {
    discard(file);
    if (earlier) change.delete(path);
    change.set(collections.certificateUploads, { ...present, uploadId: file.uploadId });
    return { id: present.id, outcome: 'unchanged' };
  }
  const isSameBatch = file.batchId !== null && present?.batchId === file.batchId;
  if (present && (!mayReplace || isSameBatch)) return wait('second', [member]);
  if (!certifiableMonths(member.membership).includes(month)) return wait('uncovered', [member]);

  if (present) discard(present);
  await giveToMember(change, file, member, present);
  const details = { month, upload: id, replaced: present?.id ?? null };
  change.audit('certificate-uploaded', member.id, details);
  return { id, outcome: present ? 'replaced' : 'assigned' };
}

/**
 * Keeps one of the insurer's PDFs, and gives it to its member or sets it aside for an admin. The
 * caller has checked the role and the bytes.
 */
export async function receiveCertificate(
  context: Context,
  { uploadId, fileName, month, batchId, mayReplace }: Delivery,
  bytes: Uint8Array,
): Promise<UploadOutcome> {
  const hash = sha256(bytes);
  const file: UploadedFile = {
    ...stored(sha256(`${month} ${hash} ${fileName}`).slice(0, 32)),
    month,
    fileName,
    sha256: hash,
    fileId: newId(),
    uploadId,
    batchId: batchId ?? null,
    uploadedAt: context.now().toISOString(),
  };
  const [match] = await Promise.all([
    findHolder(context, fileName, bytes),
    writeFile(context, storagePaths.insurerCertificate(file.fileId), bytes, 'application/pdf'),
  ]);
  return transactAndDiscard(context, (change, discard) =>
    settle(change, discard, file, match, mayReplace),
  );
}
