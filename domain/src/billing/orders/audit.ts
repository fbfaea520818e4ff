import { amount, recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const orderEvents = {
  'order-placed': auditEvent('Orden de pago creada', { orderId: recordId, total: amount }),
};
