import { requestJobTexts } from '@cobijo/domain/rights/requests/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { workOnRequests } from './work-on-requests';

export const requestJobs: Jobs<typeof requestJobTexts> = {
  requests: workOnRequests,
};
