import { endsOn, note, recordId } from '../../shared/audit/details';
import { auditEvent, optional } from '../../shared/audit/event';

const relative = { relativeId: recordId };

export const familyEvents = {
  'relative-requested': auditEvent('Alta de familiar pedida', {
    ...relative,
    declarationId: recordId,
  }),
  'relative-request-dropped': auditEvent('Pedido de alta de familiar retirado', relative),
  'relative-approved': auditEvent('Alta de familiar aprobada', relative),
  'relative-rejected': auditEvent('Alta de familiar rechazada', relative),
  // Only entries of release 1.0.0 have the note, until it is moved to `healthNotes`.
  'relative-corrected': auditEvent('Datos de un familiar corregidos', {
    ...relative,
    note: optional(note),
  }),
  'relative-removed': auditEvent('Familiar dado de baja', {
    ...relative,
    endsOn,
    note: optional(note),
  }),
};
