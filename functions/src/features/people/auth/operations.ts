import { authSchemas } from '@cobijo/domain/people/auth/operations';
import type { Operations } from '../../../platform/operation';
import { allowUploads } from './allow-uploads';
import { requestEmailChange, confirmEmailChange } from './change-own-email';
import { changePassword } from './change-password';
import { explainLoginFailure } from './explain-login-failure';
import { register } from './register';
import { requestPasswordReset } from './request-password-reset';
import { resendVerification } from './resend-verification';
import { resetPassword } from './reset-password';

export const authOperations: Operations<typeof authSchemas> = {
  register,
  explainLoginFailure,
  requestPasswordReset,
  resendVerification,
  requestEmailChange,
  confirmEmailChange,
  changePassword,
  resetPassword,
  allowUploads,
};
