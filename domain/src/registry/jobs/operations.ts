import { object } from 'yup';
import { oneOf } from '../../shared/schema/fields';
import { JOB_NAMES } from './names';
import type { JobRun } from './records';

const runJobSchema = () => object({ job: oneOf(JOB_NAMES) });

export const jobSchemas = {
  runJobNow: runJobSchema,
};

export interface JobResults {
  runJobNow: JobRun;
}
