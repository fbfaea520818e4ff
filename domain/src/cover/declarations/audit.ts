import { note, recordId } from '../../shared/audit/details';
import { auditEvent, optional } from '../../shared/audit/event';

export const declarationEvents = {
  'declaration-submitted': auditEvent('Declaración jurada presentada', { declarationId: recordId }),
  'declaration-read': auditEvent('Declaración jurada consultada', { declarationId: recordId }),
  'declaration-outdated': auditEvent('Declaración sin efecto por cambio de identidad', {
    declarationId: recordId,
  }),
  // Only entries of release 1.0.0 have the note, until it is moved to `healthNotes`.
  'declaration-requested': auditEvent('Nueva declaración pedida', { note: optional(note) }),
};
