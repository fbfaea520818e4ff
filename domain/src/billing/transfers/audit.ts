import { amount, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional, personal } from '../../shared/audit/event';
import { paidOn } from '../ledger/audit';
import type { TransferStatus } from './records';

export const transferEvents = {
  'transfer-reported': auditEvent('Transferencia informada', { transferId: recordId, amount }),
  'transfer-reviewed': auditEvent('Transferencia revisada', {
    transferId: recordId,
    from: impersonal((status: TransferStatus) => `Antes: ${status}`),
    to: impersonal((status: TransferStatus) => `Ahora: ${status}`),
    paidOn,
    rejectionReason: optional(personal((reason: string) => `Motivo del rechazo: ${reason}`)),
    note: optional(note),
  }),
};
