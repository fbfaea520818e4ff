import { auditEvent, impersonal } from '../../shared/audit/event';
import { jobTitle, type JobName } from './names';

export const jobEvents = {
  'job-run': auditEvent('Tarea ejecutada a mano', { job: impersonal<JobName>(jobTitle) }),
};
