import type { payoutSchemas } from '@cobijo/domain/billing/payouts/operations';
import type { Operations } from '../../../platform/operation';
import { markPayoutPaid } from './mark-payout-paid';

export const payoutOperations: Operations<typeof payoutSchemas> = { markPayoutPaid };
