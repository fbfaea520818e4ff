import type { exportSchemas } from '@cobijo/domain/registry/exports/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { readOwnJob, stopJob } from '../../platform/exports/job-store';
import type { Operation, Operations } from '../../platform/operation';
import { startExport } from './start-export';

/** Stops a job that is running, or deletes the file of one that is ready. */
const cancelExport: Operation<'cancelExport'> = {
  // Only whoever asked for it finds it.
  access: 'anyone',
  async run(context, { exportId }) {
    if (!(await readOwnJob(context, exportId)))
      throw new Refusal('not-found', 'No encontramos esa exportación.');
    await stopJob(context, exportId, 'cancelled');
    return null;
  },
};

export const exportOperations: Operations<typeof exportSchemas> = { startExport, cancelExport };
