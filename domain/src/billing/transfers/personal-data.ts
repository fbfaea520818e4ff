import { storagePaths } from '../../shared/files/storage-paths';
import { FILE_EXTENSIONS } from '../../shared/files/uploads';
import { ERASED_NAME, personalData, withField } from '../../shared/personal-data/declaration';
import { transferCollections, type Transfer } from './records';

function receiptOf({ memberId, claimedPaidOn, receipt }: Transfer) {
  if (!receipt) return null;
  const extension = FILE_EXTENSIONS[receipt.contentType] ?? 'bin';
  return {
    name: `transferencias/${claimedPaidOn}-${receipt.sha256.slice(0, 8)}.${extension}`,
    path: storagePaths.receipt(memberId, receipt.sha256),
  };
}

export const transferPersonalData = {
  transfers: personalData<Transfer>({
    find: ({ id }) => [withField(transferCollections.transfers, 'memberId', id)],
    erase: () => ({
      holder: { name: ERASED_NAME, email: '', cuil: '', referenceCode: '' },
      declarationId: null,
      receipt: null,
      rejectionReason: null,
      searchWords: {},
    }),
    folders: ({ id }) => [storagePaths.receipt(id, '')],
    download: {
      key: 'transfers',
      title: 'Transferencias informadas',
      contents: ({ searchWords, ...transfer }) => transfer,
      dateOf: ({ reportedAt }) => reportedAt,
      file: receiptOf,
    },
  }),
};
