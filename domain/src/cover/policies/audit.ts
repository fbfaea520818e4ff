import { auditEvent, impersonal } from '../../shared/audit/event';

export const policyEvents = {
  'policy-read': auditEvent('Póliza completa consultada', { termId: impersonal<number>() }),
};
