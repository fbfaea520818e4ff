import { month } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const journalEvents = {
  'month-closed': auditEvent('Mes cerrado', { month }),
};
