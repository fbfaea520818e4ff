import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional, staffOnly } from '../../shared/audit/event';

const email = staffOnly((address) => `Correo: ${address}`);
const roles = staffOnly((names) => `Roles: ${names}`);
const previousRoles = staffOnly((names) => `Tenía: ${names}`);
/** The entry's author is then the invited person, who did not choose their own roles. */
const wasInvited = optional(impersonal<boolean>(() => 'Al aceptar su invitación'));

export const staffEvents = {
  'admin-granted': auditEvent('Administrador designado', { uid: recordId, email, wasInvited }),
  'staff-roles-granted': auditEvent('Roles asignados', { uid: recordId, email, roles, wasInvited }),
  'staff-invited': auditEvent('Invitación al equipo enviada', { email, roles }),
  'staff-invitation-withdrawn': auditEvent('Invitación al equipo anulada', { email }),
  'staff-roles-changed': auditEvent('Roles cambiados', {
    uid: recordId,
    email,
    roles,
    previousRoles,
  }),
  'staff-removed': auditEvent('Persona quitada del equipo', {
    uid: recordId,
    email,
    previousRoles,
  }),
  'second-factor-enrolled': auditEvent('Verificación en dos pasos activada', {
    factorId: recordId,
  }),
  'second-factor-reset': auditEvent('Verificación en dos pasos restablecida', {
    uid: recordId,
    email,
  }),
  'second-factor-required': auditEvent('Verificación en dos pasos exigida al equipo'),
  'second-factor-optional': auditEvent('Verificación en dos pasos vuelta opcional'),
};
