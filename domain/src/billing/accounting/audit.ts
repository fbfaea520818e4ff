import { month } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const accountingEvents = {
  'journal-exported': auditEvent('Libro diario exportado', { month }),
};
