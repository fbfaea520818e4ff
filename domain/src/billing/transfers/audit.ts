import { amount, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import { paidOn } from '../ledger/audit';
import type { TransferStatus } from './records';

export const transferEvents = {
  'transfer-reported': auditEvent('Transferencia informada', { transferId: recordId, amount }),
  'transfer-reviewed': auditEvent('Transferencia revisada', {
    transferId: recordId,
    from: impersonal((status: TransferStatus) => `Antes: ${status}`),
    to: impersonal((status: TransferStatus) => `Ahora: ${status}`),
    paidOn,
  }),
};
