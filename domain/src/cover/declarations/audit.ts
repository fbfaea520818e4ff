import { note, recordId } from '../../shared/audit/details';
import { auditEvent } from '../../shared/audit/event';

export const declarationEvents = {
  'declaration-submitted': auditEvent('Declaración jurada presentada', { declarationId: recordId }),
  'declaration-read': auditEvent('Declaración jurada consultada', { declarationId: recordId }),
  'declaration-outdated': auditEvent('Declaración sin efecto por cambio de identidad', {
    declarationId: recordId,
  }),
  'declaration-requested': auditEvent('Nueva declaración pedida', { note }),
};
