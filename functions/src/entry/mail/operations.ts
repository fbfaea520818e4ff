import { outboxSchemas } from '@cobijo/domain/registry/mail/operations';
import type { Operations } from '../../platform/operation';
import { resendAllMail } from './resend-all-mail';
import { resendMail } from './resend-mail';
import { restoreAddress, restoreOwnAddress } from './restore-address';

export const outboxOperations: Operations<typeof outboxSchemas> = {
  resendMail,
  resendAllMail,
  restoreAddress,
  restoreOwnAddress,
};
