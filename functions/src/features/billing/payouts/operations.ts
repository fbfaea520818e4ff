import type { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import type { Operations } from '../../../platform/operation';
import { markPayoutPaid } from './mark-payout-paid';
import { undoPayoutPayment } from './undo-payout-payment';

export const payoutOperations: Operations<typeof payoutSchemas> = {
  markPayoutPaid,
  undoPayoutPayment,
};
