import { note, recordId } from '../../shared/audit/details';
import { auditEvent, optional } from '../../shared/audit/event';
import { priceDifference } from '../ledger/audit';

const settlement = { paymentId: recordId, note };

export const heldPaymentEvents = {
  'held-payment-credit': auditEvent('Pago retenido acreditado', settlement),
  /** The money has gone back. It has an admin's note unless it went through Mercado Pago. */
  'held-payment-refund': auditEvent('Devolución de un pago retenido', {
    paymentId: recordId,
    note: optional(note),
  }),
  'held-payment-refund-asked': auditEvent('Devolución pedida a Mercado Pago', settlement),
  'held-payment-to-return': auditEvent('Pago retenido a devolver por transferencia', settlement),
  'held-payment-refund-refused': auditEvent('Mercado Pago rechazó una devolución', {
    paymentId: recordId,
  }),
  'held-payment-dismiss': auditEvent('Caso de pago retenido cerrado', settlement),
  'payment-difference-accepted': auditEvent('Pago acreditado con diferencia', {
    paymentId: recordId,
    difference: priceDifference,
  }),
};
