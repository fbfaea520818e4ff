import { workJobTexts } from '@cobijo/domain/people/work/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { checkQueue } from './check-queue';
import { tellOfDueWork } from './tell-of-due-work';

export const workJobs: Jobs<typeof workJobTexts> = {
  work: checkQueue,
  morning: tellOfDueWork,
};
