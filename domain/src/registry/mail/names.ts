import { FAMILY_TEMPLATE_NAMES } from '../../cover/family/mail';
import { PRODUCER_MAIL_NAMES } from '../../producers/mail';
import { REQUEST_MAIL_NAMES } from '../../rights/requests/mail';
import type { MailContent } from './contents';

/** What admins call each e-mail. */
export const TEMPLATE_NAMES: Record<MailContent['template'], string> = {
  'verify-address': 'Confirmación del correo',
  'password-reset': 'Cambio de contraseña',
  welcome: 'Bienvenida',
  invitation: 'Invitación al nuevo sitio',
  'transfer-reported': 'Transferencia informada',
  'transfer-approved': 'Transferencia aprobada',
  'transfer-rejected': 'Transferencia rechazada',
  'payment-receipt': 'Comprobante de pago',
  'debit-failed': 'Débito rechazado',
  'debit-stopped': 'Débito detenido',
  'price-notice': 'Aviso de precio nuevo',
  reminder: 'Aviso sobre la cuota',
  'certificate-ready': 'Certificado del mes',
  'email-changed': 'Cambio de correo',
  'declaration-requested': 'Pedido de declaración jurada',
  'payment-annulled': 'Pago anulado',
  ...PRODUCER_MAIL_NAMES,
  ...REQUEST_MAIL_NAMES,
  ...FAMILY_TEMPLATE_NAMES,
};
