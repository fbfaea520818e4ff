import { auditEvent } from '../../shared/audit/event';

export const signUpEvents = {
  'sign-up-reminders-stopped': auditEvent('Pidió no recibir recordatorios de su compra', {}),
};
