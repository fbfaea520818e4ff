import { heldPaymentSchemas } from '@cobijo/domain/billing/held-payments/operations';
import type { Operations } from '../../../platform/operation';
import { returnHeldPayment } from './return-held-payment';
import { settleHeldPayment } from './settle-held-payment';

export const heldPaymentOperations: Operations<typeof heldPaymentSchemas> = {
  returnHeldPayment,
  settleHeldPayment,
};
