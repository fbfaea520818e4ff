import { recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const mailEvents = {
  'mail-resent': auditEvent('Correo reenviado', { mailId: recordId }),
};
