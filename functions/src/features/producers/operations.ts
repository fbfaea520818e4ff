import { movePortfolio } from './move-portfolio';
import { openPortal, resendProducerVerification } from './open-portal';
import { registerProducer } from './register-producer';
import { approveProducer, rejectProducer, suspendProducer } from './review-producer';
import { setCommissionRate } from './set-commission-rate';

export const producerOperations = {
  registerProducer,
  openPortal,
  resendProducerVerification,
  approveProducer,
  rejectProducer,
  suspendProducer,
  setCommissionRate,
  movePortfolio,
};
