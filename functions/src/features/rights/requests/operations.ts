import { requestSchemas } from '@cobijo/domain/rights/requests/operations';
import type { Operations } from '../../../platform/operation';
import { readRequestLink, answerRequestLink, answerOwnRequest } from './answer-request';
import { giveLeavingReason, giveLeavingReasonByLink } from './give-leaving-reason';
import { makeRequest, fileRequest } from './make-request';
import { requestEnding } from './request-ending';
import { applyRequest, closeRequest } from './resolve-request';
import { revokeCancellation, revokeEnding } from './revoke-ending';
import { settleRefund } from './settle-refund';

export const requestOperations: Operations<typeof requestSchemas> = {
  requestEnding,
  readRequestLink,
  answerRequestLink,
  makeRequest,
  answerOwnRequest,
  giveLeavingReason,
  giveLeavingReasonByLink,
  fileRequest,
  applyRequest,
  closeRequest,
  revokeEnding,
  revokeCancellation,
  settleRefund,
};
