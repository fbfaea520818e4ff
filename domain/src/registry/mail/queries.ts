import type { Instant } from '../../shared/calendar/days';
import { shape, dueBefore } from '../../shared/storage/query-shape';
import { outboxCollections } from './records';

const { mail, addressFlags } = outboxCollections;

export const outboxQueries = {
  mailOf: (memberId: string) =>
    shape(mail, [['content.memberId', '==', memberId]], ['queuedAt', 'desc']),
  failingMail: () => shape(mail, [['status', 'in', ['retrying', 'failed']]], ['queuedAt', 'desc']),
  bouncedMailTo: (address: string) =>
    shape(mail, [
      ['to', '==', address],
      ['status', '==', 'bounced'],
    ]),
  flaggedAddresses: () => shape(addressFlags, [['fixedAt', '==', null]], ['since', 'desc']),
  dueMail: (now: Instant) => dueBefore(mail, 'nextAttemptAt', now),
};
