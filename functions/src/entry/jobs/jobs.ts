import { JOB_NAMES, type JobName } from '@cobijo/domain/registry/jobs/names';
import type { JobRun } from '@cobijo/domain/registry/jobs/records';
import { applyDueNotices } from '../../features/billing/cards/notices';
import { reconcile } from '../../features/billing/cards/reconcile';
import { issueDueCertificates } from '../../features/cover/certificates/issue-due-certificates';
import { sendReminders } from '../../features/cover/terms/send-reminders';
import { workOnRequests } from '../../features/rights/requests/work-on-requests';
import type { Context } from '../../platform/context';
import { cleanUp } from '../../platform/files/clean-up';
import type { Job } from '../../platform/jobs/job';
import { runJob } from '../../platform/jobs/run-job';
import { sendDueMail } from '../mail/send-due-mail';

const JOBS: Record<JobName, Job> = {
  notices: applyDueNotices,
  reconciliation: reconcile,
  reminders: sendReminders,
  certificates: issueDueCertificates,
  requests: workOnRequests,
  mail: sendDueMail,
  cleanup: cleanUp,
};

export const runNamedJob = (context: Context, name: JobName, seconds?: number): Promise<JobRun> =>
  runJob(context, name, JOBS[name], seconds);

export async function runEveryJob(context: Context): Promise<void> {
  for (const name of JOB_NAMES) await runNamedJob(context, name);
}
