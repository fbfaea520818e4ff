import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { MailContent } from './contents';

/** `mail/{id}`: the outbox. The id comes from the purpose and the address, so each goes once. */
export interface Mail extends Stored {
  to: string;
  content: MailContent;
  /** `skipped` when what it had to say was no longer true by the time it could go. */
  status: 'queued' | 'retrying' | 'sent' | 'skipped' | 'failed';
  queuedAt: Instant;
  attempts: number;
  /** Null once nothing more is to be tried. */
  nextAttemptAt: Instant | null;
  /** Set while an attempt is under way. */
  leasedUntil: Instant | null;
  sentAt: Instant | null;
  lastError: string | null;
}

export const outboxCollections = {
  mail: collection<Mail>('mail'),
};
