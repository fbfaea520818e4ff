import { receiptRoutes } from '@cobijo/domain/billing/receipts/downloads';
import type { Downloads } from '../../../platform/files/download';
import { downloadPaymentReceipt } from './download-payment-receipt';

export const receiptDownloads: Downloads<typeof receiptRoutes> = {
  paymentReceipt: downloadPaymentReceipt,
};
