import { month } from '../../shared/audit/details';
import { auditEvent, impersonal, personal } from '../../shared/audit/event';
import type { WaitCause } from './records';

/** An upload's id is worked out from the file's name, which often has a DNI or a CUIL. */
const file = { month, upload: personal() };

const placedFile = {
  ...file,
  replaced: personal((upload: string | null) => (upload ? 'Reemplazó al anterior' : null)),
};

export const insurerCertificateEvents = {
  'certificate-uploaded': auditEvent('Certificado de la aseguradora subido', placedFile),
  'certificate-assigned': auditEvent('Certificado asignado a mano', placedFile),
  'certificate-set-aside': auditEvent('Certificado subido sin titular', {
    ...file,
    cause: impersonal<WaitCause>(),
  }),
  'certificate-removed': auditEvent('Certificado de la aseguradora quitado', file),
  'certificate-discarded': auditEvent('Certificado sin titular descartado', file),
};
