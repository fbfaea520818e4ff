import { outboxSchemas } from '@cobijo/domain/registry/mail/operations';
import type { Operations } from '../../platform/operation';
import { resendMail } from './resend-mail';

export const outboxOperations: Operations<typeof outboxSchemas> = {
  resendMail,
};
