import { cardSchemas } from '@cobijo/domain/billing/cards/operations';
import type { Operations } from '../../../platform/operation';
import { settleNotice } from './settle-notice';
import { startCheckout } from './start-checkout';
import { startDebit } from './start-debit';
import { stopDebit } from './stop-debit';
import { syncPayments } from './sync-payments';

export const cardOperations: Operations<typeof cardSchemas> = {
  settleNotice,
  startCheckout,
  syncPayments,
  startDebit,
  stopDebit,
};
