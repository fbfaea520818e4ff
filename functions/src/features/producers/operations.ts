import { producerSchemas } from '@cobijo/domain/producers/operations';
import type { Operations } from '../../platform/operation';
import { changeProducer } from './change-producer';
import { changeProducerEmail } from './change-producer-email';
import { listClientPayments } from './list-client-payments';
import { listProducers } from './list-producers';
import { movePortfolio } from './move-portfolio';
import { openPortal, resendProducerVerification } from './open-portal';
import { registerProducer } from './register-producer';
import { approveProducer, rejectProducer, suspendProducer } from './review-producer';
import { setCommissionRate } from './set-commission-rate';

export const producerOperations: Operations<typeof producerSchemas> = {
  listProducers,
  registerProducer,
  openPortal,
  listClientPayments,
  resendProducerVerification,
  approveProducer,
  rejectProducer,
  suspendProducer,
  setCommissionRate,
  movePortfolio,
  changeProducer,
  changeProducerEmail,
};
