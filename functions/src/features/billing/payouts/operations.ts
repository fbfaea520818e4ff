import type { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import { loadPayers } from '../../../core/stores/payers';
import type { Operations } from '../../../platform/operation';
import { createPayoutBatch, listPayoutsToFile, releasePayoutBatch } from './batches';
import { matchDebits, payFromDebit } from './debits';
import { markPayoutPaid, markPayoutsPaid } from './mark-payout-paid';
import type { PayoutOutcomes } from './outcomes';
import { recordRefundAccount, setRefundAccount } from './refund-accounts';
import { closePayoutExcess, confirmRefundOwed } from './reviews';
import { undoPayoutPayment } from './undo-payout-payment';

export const payoutOperations = (outcomes: PayoutOutcomes): Operations<typeof payoutSchemas> => ({
  markPayoutPaid: markPayoutPaid(outcomes),
  markPayoutsPaid: markPayoutsPaid(outcomes),
  undoPayoutPayment: undoPayoutPayment(outcomes),
  listPayers: { access: 'money.manage', run: loadPayers },
  listPayoutsToFile,
  createPayoutBatch,
  releasePayoutBatch,
  matchDebits,
  payFromDebit: payFromDebit(outcomes),
  setRefundAccount,
  recordRefundAccount,
  confirmRefundOwed,
  closePayoutExcess,
});
