import type { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import type { Operations } from '../../../platform/operation';
import { markPayoutPaid } from './mark-payout-paid';
import type { PayoutOutcomes } from './outcomes';
import { undoPayoutPayment } from './undo-payout-payment';

export const payoutOperations = (outcomes: PayoutOutcomes): Operations<typeof payoutSchemas> => ({
  markPayoutPaid: markPayoutPaid(outcomes),
  undoPayoutPayment: undoPayoutPayment(outcomes),
});
