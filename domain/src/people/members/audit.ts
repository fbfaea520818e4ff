import { nameIn, note } from '../../shared/audit/details';
import { auditEvent, impersonal, optional, personal } from '../../shared/audit/event';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatCuil } from '../../shared/identifiers/cuil';

const fieldName = nameIn<string>({
  firstName: 'nombre',
  lastName: 'apellido',
  cuil: 'CUIL',
  birthDate: 'fecha de nacimiento',
  gender: 'género',
  phone: 'teléfono',
  country: 'país',
  city: 'ciudad',
  address: 'dirección',
  producer: 'productor',
  healthConsent: 'consentimiento',
});

/** The names of the fields that changed, joined by commas. */
const fields = impersonal((names) => `Cambió: ${names.split(',').map(fieldName).join(', ')}`);

export const memberEvents = {
  'member-registered': auditEvent('Cuenta creada', { consentVersion: personal<string | null>() }),
  'profile-saved': auditEvent('Datos actualizados', { fields }),
  'profile-corrected': auditEvent('Datos corregidos', {
    fields,
    previousName: optional(personal((name) => `Nombre anterior: ${name}`)),
    previousCuil: optional(personal((cuil) => `CUIL anterior: ${formatCuil(cuil) || 'ninguno'}`)),
    previousBirthDate: optional(personal((day: Day) => `Nacimiento anterior: ${formatDay(day)}`)),
    note,
  }),
  'email-proposed': auditEvent('Cambio de correo enviado a Dirección', {
    email: personal((email) => `Correo: ${email}`),
    note,
  }),
  'email-proposal-discarded': auditEvent('Cambio de correo descartado', {
    email: personal((email) => `Correo: ${email}`),
    note,
  }),
  'email-changed': auditEvent('Correo de ingreso cambiado', {
    previousEmail: personal((email) => `Antes: ${email}`),
    email: personal((email) => `Correo: ${email}`),
    note: optional(note),
  }),
};
