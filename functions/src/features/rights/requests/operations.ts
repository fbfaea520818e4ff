import { confirmEmailChange, requestEmailChange } from '../../people/auth/change-own-email';
import { changePassword } from '../../people/auth/change-password';
import { eraseMember } from '../erasure/erase-member';
import { answerOwnRequest, answerRequestLink, readRequestLink } from './answer-request';
import { fileRequest, makeRequest } from './make-request';
import { requestEnding } from './request-ending';
import { applyRequest, closeRequest } from './resolve-request';
import { settleRefund } from './settle-refund';

export const requestOperations = {
  requestEnding,
  readRequestLink,
  answerRequestLink,
  makeRequest,
  answerOwnRequest,
  fileRequest,
  applyRequest,
  closeRequest,
  settleRefund,
  eraseMember,
  requestEmailChange,
  confirmEmailChange,
  changePassword,
};
