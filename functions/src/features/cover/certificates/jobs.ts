import { certificateJobTexts } from '@cobijo/domain/cover/certificates/jobs';
import type { Jobs } from '../../../platform/jobs/job';
import { issueDueCertificates } from './issue-due-certificates';

export const certificateJobs: Jobs<typeof certificateJobTexts> = {
  certificates: issueDueCertificates,
};
