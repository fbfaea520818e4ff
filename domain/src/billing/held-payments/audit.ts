import { note, recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';
import { priceDifference } from '../ledger/audit';

const settlement = { paymentId: recordId, note };

export const heldPaymentEvents = {
  'held-payment-credit': auditEvent('Pago retenido acreditado', settlement),
  'held-payment-refund': auditEvent('Devolución de un pago retenido', settlement),
  'held-payment-dismiss': auditEvent('Caso de pago retenido cerrado', settlement),
  'payment-difference-accepted': auditEvent('Pago acreditado con diferencia', {
    paymentId: recordId,
    difference: priceDifference,
  }),
};
