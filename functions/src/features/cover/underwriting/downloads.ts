import type { underwritingRoutes } from '@cobijo/domain/cover/underwriting/downloads';
import { collections } from '@cobijo/domain/registry/collections';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { FILE_EXTENSIONS } from '@cobijo/domain/shared/files/uploads';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import {
  checkReader,
  noSuchFile,
  readRecordedFile,
  type Download,
  type Downloads,
} from '../../../platform/files/download';
import { read } from '../../../platform/store';

async function downloadEvidence(context: Context, noteId: string): Promise<Download> {
  const note = await read(context, collections.reviewNotes.doc(noteId));
  const reader = await checkReader(context, note?.memberId, 'health.review');
  if (!note?.file) throw noSuchFile();
  const { memberId, reviewId, file } = note;
  // Logged before it is served: no staff read health data without a trace.
  if (reader === 'staff') {
    await transact(context, (change) => {
      change.audit('evidence-read', memberId, { reviewId, noteId });
      return Promise.resolve();
    });
  }
  return {
    contentType: file.contentType,
    fileName: `documentacion-${file.sha256.slice(0, 8)}.${FILE_EXTENSIONS[file.contentType] ?? 'bin'}`,
    bytes: await readRecordedFile(context, storagePaths.evidence(memberId, file.sha256)),
  };
}

export const underwritingDownloads: Downloads<typeof underwritingRoutes> = {
  evidence: downloadEvidence,
};
