import { amount, note, recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';
import { priceDifference } from '../ledger/audit';

export const recordedPaymentEvents = {
  'payment-recorded': auditEvent('Pago registrado a mano', {
    paymentId: recordId,
    amount,
    difference: priceDifference,
    note,
  }),
  'payment-annulled': auditEvent('Pago anulado a mano', { paymentId: recordId, amount, note }),
};
