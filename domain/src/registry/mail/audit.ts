import { recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';

export const mailEvents = {
  'mail-resent': auditEvent('Correo reenviado', { mailId: recordId }),
  'all-mail-resent': auditEvent('Correos reenviados en lote', {
    messages: impersonal((count: number) => (count === 1 ? '1 correo' : `${count} correos`)),
  }),
  'address-restored': auditEvent('Dirección de correo reactivada', { accountId: recordId }),
};
