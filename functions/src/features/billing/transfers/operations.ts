import { transferSchemas } from '@cobijo/domain/billing/transfers/operations';
import type { Operations } from '../../../platform/operation';
import { reportTransfer } from './report-transfer';
import { reviewTransfer } from './review-transfer';

export const transferOperations: Operations<typeof transferSchemas> = {
  reportTransfer,
  reviewTransfer,
};
