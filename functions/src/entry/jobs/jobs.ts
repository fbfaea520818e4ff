import { JOB_NAMES, type JobName } from '@cobijo/domain/registry/jobs/names';
import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { gather } from '@cobijo/domain/shared/gather';
import { cardJobs } from '../../features/billing/cards/jobs';
import { figureJobs } from '../../features/business/figures/jobs';
import { certificateJobs } from '../../features/cover/certificates/jobs';
import { claimJobs } from '../../features/cover/claims/jobs';
import { termJobs } from '../../features/cover/terms/jobs';
import { underwritingJobs } from '../../features/cover/underwriting/jobs';
import { workJobs } from '../../features/people/work/jobs';
import { closingJobs } from '../closing/jobs';
import { requestJobs } from '../../features/rights/requests/jobs';
import type { Context } from '../../platform/context';
import { uploadJobs } from '../../platform/files/jobs';
import type { Job } from '../../platform/jobs/job';
import { runJob } from '../../platform/jobs/run-job';
import { exportJobs } from '../exports/jobs';
import { outboxJobs } from '../mail/jobs';
import { signUpJobs } from '../../features/cover/sign-ups/jobs';
import { proposalJobs } from '../../features/producers/proposals/jobs';

const JOBS: Record<JobName, Job> = gather([
  cardJobs,
  termJobs,
  certificateJobs,
  claimJobs,
  underwritingJobs,
  signUpJobs,
  proposalJobs,
  requestJobs,
  closingJobs,
  workJobs,
  outboxJobs,
  exportJobs,
  uploadJobs,
  figureJobs,
]);

export const runNamedJob = (context: Context, name: JobName, seconds?: number): Promise<JobRun> =>
  runJob(context, name, JOBS[name], seconds);

export async function runEveryJob(context: Context): Promise<void> {
  for (const name of JOB_NAMES) await runNamedJob(context, name);
}
