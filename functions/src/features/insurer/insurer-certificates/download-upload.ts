import type { Month } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { loadDownloadable } from '../../cover/certificates/download-certificate';
import {
  checkReader,
  noSuchFile,
  pdf,
  readRecordedFile,
  type Download,
} from '../../../platform/files/download';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';

async function fileOf(context: Context, id: string | undefined): Promise<Download> {
  const upload = id && (await read(context, collections.certificateUploads.doc(id)));
  if (!upload) throw noSuchFile();
  const bytes = await readRecordedFile(context, storagePaths.insurerCertificate(upload.fileId));
  return pdf(`certificado-aseguradora-${upload.month}`, bytes);
}

/** The insurer's file opens exactly when ours for that month does. */
export async function downloadInsurerCertificate(
  context: Context,
  memberId: string,
  month: Month,
): Promise<Download> {
  const { member } = await loadDownloadable(context, memberId, month);
  return fileOf(context, member.insurerCertificates?.[month]);
}

/** Any uploaded file, assigned or not. Only for staff. */
export async function downloadCertificateUpload(context: Context, id: string): Promise<Download> {
  await checkReader(context, undefined, 'certificates.manage');
  return fileOf(context, id);
}
