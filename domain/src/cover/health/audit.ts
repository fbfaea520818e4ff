import { auditEvent } from '../../shared/audit/event';

export const healthEvents = {
  'health-file-read': auditEvent('Datos de salud consultados', {}),
};
