import { transact } from '../../platform/change';
import { closeJobFault } from '../../platform/jobs/job-faults';
import type { Operation } from '../../platform/operation';
import { runNamedJob } from './jobs';

/** A browser gives up on a call after 70 s. What is left stays due. */
const SECONDS = 45;

export const runJobNow: Operation<'runJobNow'> = {
  access: 'jobs.manage',
  async run(context, { job }) {
    await transact(context, (change) => {
      change.audit('job-run', null, { job });
      return Promise.resolve();
    });
    const run = await runNamedJob({ ...context, caller: 'system' }, job, SECONDS);
    if (run.failed === 0) await closeJobFault(context, job);
    return run;
  },
};
