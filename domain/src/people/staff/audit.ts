import { recordId } from '../../shared/audit/details';
import { auditEvent, staffOnly } from '../../shared/audit/event';

export const staffEvents = {
  'admin-granted': auditEvent('Administrador designado', {
    uid: recordId,
    email: staffOnly((email) => `Correo: ${email}`),
  }),
  'staff-roles-granted': auditEvent('Roles asignados', {
    uid: recordId,
    email: staffOnly((email) => `Correo: ${email}`),
    roles: staffOnly((roles) => `Roles: ${roles}`),
  }),
};
