import { FILE_EXTENSIONS } from '@cobijo/domain/shared/files/uploads';
import { collections } from '@cobijo/domain/registry/collections';
import {
  checkReader,
  noSuchFile,
  readRecordedFile,
  type Download,
} from '../../../platform/files/download';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';

export async function downloadTransferReceipt(
  context: Context,
  transferId: string,
): Promise<Download> {
  const transfer = await read(context, collections.transfers.doc(transferId));
  await checkReader(context, transfer?.memberId, 'money.manage');
  if (!transfer?.receipt) throw noSuchFile();
  const { contentType, sha256 } = transfer.receipt;
  return {
    contentType,
    fileName: `comprobante-${transfer.claimedPaidOn}.${FILE_EXTENSIONS[contentType] ?? 'bin'}`,
    bytes: await readRecordedFile(context, storagePaths.receipt(transfer.memberId, sha256)),
  };
}
