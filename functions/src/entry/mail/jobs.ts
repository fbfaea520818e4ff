import { outboxJobTexts } from '@cobijo/domain/registry/mail/jobs';
import type { Jobs } from '../../platform/jobs/job';
import { sendDueMail } from './send-due-mail';

export const outboxJobs: Jobs<typeof outboxJobTexts> = {
  mail: sendDueMail,
};
