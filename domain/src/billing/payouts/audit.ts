import { day, nameIn, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import { PAYER_NAMES, UNDO_CAUSE_NAMES } from './labels';

// All staff read a member's history, and an amount can hint at a benefit. It stays in the payout.
export const payoutEvents = {
  'payout-paid': auditEvent('Pago al beneficiario registrado', {
    payoutId: recordId,
    paidOn: day,
    paidBy: impersonal(nameIn(PAYER_NAMES)),
  }),
  'payout-payment-undone': auditEvent('Pago al beneficiario deshecho', {
    payoutId: recordId,
    cause: impersonal(nameIn(UNDO_CAUSE_NAMES)),
  }),
};
