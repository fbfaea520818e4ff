import { day } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const holidayEvents = {
  'decreed-day-added': auditEvent('Feriado agregado', { day }),
  'decreed-day-removed': auditEvent('Feriado quitado', { day }),
};
