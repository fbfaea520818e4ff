import { nameIn } from '../../shared/audit/details';
import { auditEvent, impersonal } from '../../shared/audit/event';
import { CHANNEL_NAMES, SENDABLE_NAMES } from './sends';

export const sendEvents = {
  'link-sent': auditEvent('Envío al titular', {
    what: impersonal(nameIn(SENDABLE_NAMES)),
    channel: impersonal(nameIn(CHANNEL_NAMES)),
  }),
};
