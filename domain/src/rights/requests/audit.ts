import { amount, nameIn, note, recordId } from '../../shared/audit/details';
import { auditEvent, impersonal, optional } from '../../shared/audit/event';
import { KIND_NAMES } from './wording';

const request = {
  requestId: recordId,
  request: impersonal(nameIn(KIND_NAMES)),
  code: impersonal((code) => code),
  amount: optional(amount),
  note: optional(note),
};

export const requestEvents = {
  'request-unmatched': auditEvent('Solicitud recibida sin titular', request),
  'request-unconfirmed': auditEvent('Solicitud recibida, sin confirmar', request),
  'request-open': auditEvent('Solicitud en curso', request),
  'request-done': auditEvent('Solicitud resuelta', request),
  'request-refused': auditEvent('Solicitud rechazada', request),
  'request-discarded': auditEvent('Solicitud sin efecto', request),
  'refund-asked': auditEvent('Reintegro pedido a Mercado Pago', {
    requestId: recordId,
    amount,
    note,
  }),
};
