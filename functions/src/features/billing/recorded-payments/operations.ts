import { recordedPaymentSchemas } from '@cobijo/domain/billing/recorded-payments/operations';
import type { Operations } from '../../../platform/operation';
import { annulPayment } from './annul-payment';
import { recordPayment } from './record-payment';

export const recordedPaymentOperations: Operations<typeof recordedPaymentSchemas> = {
  recordPayment,
  annulPayment,
};
