import { auditEvent } from '../../shared/audit/event';

export const authEvents = {
  'email-change-requested': auditEvent('Cambio de correo pedido'),
  'password-changed': auditEvent('Contraseña cambiada'),
};
