import { nameIn, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional, personal } from '../../shared/audit/event';
import { CAPACITY_NAMES, type Capacity } from './consent';

const CAUSE_NAMES = {
  holder: 'Lo decidió el titular',
  carer: 'Lo decidió quien estaba a cargo',
  staff: 'Lo decidió administración',
  replaced: 'Otra persona aceptó quedar a cargo',
  death: 'Falleció quien estaba a cargo',
  erasure: 'Se eliminó la cuenta de quien estaba a cargo',
};

export type CareEnd = keyof typeof CAUSE_NAMES;

const email = personal((address) => `Correo: ${address || 'ninguno'}`);

export const carerEvents = {
  'care-started': auditEvent('Persona a cargo agregada', {
    carerId: recordId,
    capacity: optional(impersonal((how: Capacity) => `Actúa ${nameIn(CAPACITY_NAMES)(how)}`)),
  }),
  'care-ended': auditEvent('Persona a cargo quitada', {
    carerId: recordId,
    cause: impersonal(nameIn<CareEnd>(CAUSE_NAMES)),
    note: optional(note),
  }),
  'carer-invited': auditEvent('Invitación a quedar a cargo', { email, note: optional(note) }),
  'carer-proposed': auditEvent('Persona a cargo propuesta a Dirección', { email, note }),
  'holder-invited': auditEvent('Invitación a crear su propio acceso', { email }),
  'care-invitation-withdrawn': auditEvent('Invitación anulada', { note: optional(note) }),
  'account-taken-over': auditEvent('El titular creó su propio acceso', { email }),
  'contact-email-saved': auditEvent('Correo para avisos actualizado', { email }),
  'contact-email-removed': auditEvent('Correo para avisos quitado', { email, note }),
  'unattended-dismissed': auditEvent('Sigue sin nadie a cargo', { note }),
};
