import { recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

/** The log outlives a proposal, so it never names someone who did not accept. */
const about = { proposalId: recordId };

export const proposalEvents = {
  'proposal-created': auditEvent('Propuesta creada', about),
  'proposal-mailed': auditEvent('Propuesta enviada por correo', about),
  'proposal-renewed': auditEvent('Propuesta renovada', about),
  'proposal-withdrawn': auditEvent('Propuesta retirada', about),
  'proposal-declined': auditEvent('Propuesta rechazada por el cliente', about),
  'proposal-accepted': auditEvent('Propuesta aceptada', about),
};
