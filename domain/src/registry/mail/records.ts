import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { MailContent } from './contents';

export type AddressFault = 'bounce' | 'spam';
export type Undelivered = AddressFault | 'blocked' | 'dropped';

/** `mail/{id}`: the outbox. The id comes from the purpose and the address, so each goes once. */
export interface Mail extends Stored {
  /** Empty for a notice that nobody can read, which is skipped. */
  to: string;
  /** Set when the address is that of the holder's carer. It goes only while they still are. */
  carerId?: string;
  /** The same notice went first to another address, and only that one has any legal effect. */
  isCopy?: true;
  content: MailContent;
  /**
   * `skipped` when what it had to say was no longer true by the time it could go, and `bounced`
   * while it waits for its address to be fixed.
   */
  status: 'queued' | 'retrying' | 'sent' | 'skipped' | 'failed' | 'bounced';
  queuedAt: Instant;
  attempts: number;
  /** Null once nothing more is to be tried. */
  nextAttemptAt: Instant | null;
  /** Set while an attempt is under way. */
  leasedUntil: Instant | null;
  sentAt: Instant | null;
  lastError: string | null;
  /** Set when SendGrid took it and did not deliver it, or would not have. */
  undelivered?: Undelivered | null;
  /** When it was last put back in the outbox, and after how many attempts. */
  requeued?: { at: Instant; attempts: number };
}

/** `addressFlags/{uid}`: our mail does not reach this account's address. */
export interface AddressFlag extends Stored {
  owner: 'member' | 'producer';
  email: string;
  cause: AddressFault;
  since: Instant;
  /** A fixed flag is kept, to tell a late report of the old trouble from a new one. */
  fixedAt: Instant | null;
}

export const isOpenFor = (flag: AddressFlag | null, address: string) =>
  flag?.email === address && !flag.fixedAt;

export const outboxCollections = {
  mail: collection<Mail>('mail'),
  addressFlags: collection<AddressFlag>('addressFlags'),
};
