import { amount, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, personal, staffOnly } from '../../shared/audit/event';
import { paidOn } from '../ledger/audit';

const row = {
  rowId: recordId,
  amount,
  paidOn,
  bankReference: personal(),
  paymentId: impersonal<string | null>(),
};

export const statementEvents = {
  'statement-row-approved': auditEvent('Movimiento del banco aprobado', row),
  'statement-row-linked': auditEvent('Movimiento del banco vinculado a un pago', row),
  'statement-row-held': auditEvent('Movimiento del banco retenido', row),
  'statement-row-set-aside': auditEvent('Movimiento del banco apartado', row),
  'statement-row-freed': auditEvent('Movimiento del banco liberado', row),
  'statement-layout-saved': auditEvent('Formato de extracto guardado', {
    signature: staffOnly(),
    roles: staffOnly(),
  }),
};
