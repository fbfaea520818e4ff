import { collections } from '@cobijo/domain/registry/collections';
import type { exportRoutes } from '@cobijo/domain/registry/exports/downloads';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { readOwnJob } from '../../platform/exports/job-store';
import { noSuchFile, readRecordedFile, type Downloads } from '../../platform/files/download';
import { limitRate } from '../../platform/rate-limit';
import { CONTENT_TYPES } from '../../platform/tables/table-file';
import { checkJobAccess } from './tables';

const isGone = () =>
  new Refusal('not-found', 'Este archivo ya no está disponible. Vuelva a exportarlo.');

/** A download is audited at its first part, and so is the first fetch of any part. */
function auditDownload(context: Context, exportId: string) {
  return transact(context, async (change) => {
    const job = await change.get(collections.exportJobs.doc(exportId));
    if (job?.status !== 'ready') throw isGone();
    change.set(collections.exportJobs, { ...job, downloadedAt: change.at });
    change.audit('export-downloaded', null, { exportId, title: job.title, rows: job.rows });
  });
}

async function downloadPart(context: Context, exportId: string, number: string) {
  const job = await readOwnJob(context, exportId);
  if (!job) throw noSuchFile();
  if (job.status === 'running') throw new Refusal('conflict', 'El archivo todavía no está listo.');
  if (job.status !== 'ready' || job.dueAt <= context.now().toISOString()) throw isGone();
  await checkJobAccess(context, job);
  const part = /^\d+$/.test(number) && job.parts[Number(number)];
  if (!part) throw noSuchFile();
  await limitRate(context, 'exportPartsByUser', job.requestedBy);
  if (Number(number) === 0 || !job.downloadedAt) await auditDownload(context, exportId);
  return {
    contentType: CONTENT_TYPES[job.format],
    fileName: job.fileName,
    bytes: await readRecordedFile(context, storagePaths.exportPiece(exportId, part.sha256)),
  };
}

export const exportDownloads: Downloads<typeof exportRoutes> = { exportPart: downloadPart };
