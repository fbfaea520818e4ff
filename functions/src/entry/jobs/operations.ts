import { jobSchemas } from '@cobijo/domain/registry/jobs/operations';
import type { Operations } from '../../platform/operation';
import { runJobNow } from './run-job-now';

export const jobOperations: Operations<typeof jobSchemas> = {
  runJobNow,
};
