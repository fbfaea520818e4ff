import { termJobTexts } from '@cobijo/domain/cover/terms/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { sendReminders } from './send-reminders';

export const termJobs: Jobs<typeof termJobTexts> = {
  reminders: sendReminders,
};
