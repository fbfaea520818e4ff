import { transferRoutes } from '@cobijo/domain/billing/transfers/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadTransferReceipt } from './download-transfer-receipt';

export const transferDownloads: Downloads<typeof transferRoutes> = {
  transferReceipt: downloadTransferReceipt,
};
