import type { Instant } from '../../shared/calendar/days';
import { shape, dueBefore } from '../../shared/storage/query-shape';
import { outboxCollections } from './records';

const { mail } = outboxCollections;

export const outboxQueries = {
  mailOf: (memberId: string) =>
    shape(mail, [['content.memberId', '==', memberId]], ['queuedAt', 'desc']),
  failingMail: () => shape(mail, [['status', 'in', ['retrying', 'failed']]], ['queuedAt', 'desc']),
  dueMail: (now: Instant) => dueBefore(mail, 'nextAttemptAt', now),
};
