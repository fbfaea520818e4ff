import { auditEvent, impersonal } from '../../shared/audit/event';
import type { JobName } from './names';
import { jobTitle } from './texts';

export const jobEvents = {
  'job-run': auditEvent('Tarea ejecutada a mano', { job: impersonal<JobName>(jobTitle) }),
};
