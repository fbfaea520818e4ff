import { day, nameIn, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional } from '../../shared/audit/event';
import { EXCESS_OUTCOME_NAMES, PAYER_NAMES, UNDO_CAUSE_NAMES } from './labels';

const code = impersonal((value: string) => `Lote ${value}`);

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
  'payout-batch-created': auditEvent('Lote de pagos armado', { batchId: recordId, code }),
  'payout-batch-downloaded': auditEvent('Archivo de pagos descargado', { batchId: recordId, code }),
  'payout-released': auditEvent('Pago quitado de su lote', { payoutId: recordId, code }),
  'payout-debit-linked': auditEvent('Pago confirmado por el extracto', { payoutId: recordId }),
  'payout-excess-closed': auditEvent('Transferencia de más resuelta', {
    payoutId: recordId,
    outcome: impersonal(nameIn(EXCESS_OUTCOME_NAMES)),
    note,
  }),
  'refund-account-set': auditEvent('Cuenta de destino indicada', {
    payoutId: recordId,
    note: optional(note),
  }),
  'refund-confirmed': auditEvent('Reintegro revisado: se sigue debiendo', {
    payoutId: recordId,
    note,
  }),
};
