import { amount, recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

const debit = { subscriptionId: recordId };

export const cardEvents = {
  'checkout-started': auditEvent('Pago iniciado en Mercado Pago', { orderId: recordId }),
  'chargeback-won': auditEvent('Contracargo ganado', { paymentId: recordId }),
  'chargeback-lost': auditEvent('Contracargo perdido', { paymentId: recordId }),
  'own-payment-found': auditEvent('Un pago retenido lo había hecho nuestra cuenta', {
    paymentId: recordId,
  }),
  'notice-dismissed': auditEvent('Aviso de Mercado Pago descartado', { resourceId: recordId }),
  'debit-requested': auditEvent('Débito automático pedido', { ...debit, amount }),
  'debit-pending': auditEvent('Débito automático sin aceptar', debit),
  'debit-authorized': auditEvent('Débito automático autorizado', debit),
  'debit-paused': auditEvent('Débito automático en pausa', debit),
  'debit-cancelled': auditEvent('Débito automático cancelado', debit),
  'debit-stop-requested': auditEvent('Baja del débito automático pedida', debit),
};
