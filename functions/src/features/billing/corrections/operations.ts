import { correctionSchemas } from '@cobijo/domain/billing/corrections/operations';
import type { Operations } from '../../../platform/operation';
import { correctPaymentDay } from './correct-payment-day';

export const correctionOperations: Operations<typeof correctionSchemas> = { correctPaymentDay };
