import { uploadJobTexts } from '@cobijo/domain/shared/files/jobs';
import type { Jobs } from '../jobs/job';
import { cleanUp } from './clean-up';

export const uploadJobs: Jobs<typeof uploadJobTexts> = {
  cleanup: cleanUp,
};
