import { object } from 'yup';
import { oneOf } from '../../shared/schema/fields';
import { JOB_NAMES } from './names';

export const runJobSchema = () => object({ job: oneOf(JOB_NAMES) });
