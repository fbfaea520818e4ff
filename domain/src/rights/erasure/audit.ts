import { recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const personalDataEvents = {
  'member-erased': auditEvent('Datos personales eliminados', { requestId: recordId }),
  'data-downloaded': auditEvent('Copia de sus datos descargada'),
};
