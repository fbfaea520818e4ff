import type { Day, Instant, Month } from '../shared/calendar/days';
import type { DecreedDay } from '../shared/calendar/decreed-days';
import type { PriceList } from '../catalogue/prices';
import type { FamilyMail } from '../cover/family/mail';
import type { Reminder } from '../cover/terms/reminders';
import type { ProducerMail } from '../producers/mail';
import type { RequestMail } from '../rights/requests/records';
import type { DueMark } from '../shared/storage/due-mark';
import type { Stored } from '../shared/storage/stored';

/** An inactive producer is waiting, rejected or suspended: that grants nothing, not even buying. */
export type Role = 'admin' | 'producer' | 'inactive-producer' | 'customer';

/** `roles/{uid}`. A user with no such document is a customer. */
export interface RoleGrant extends Stored {
  role: Exclude<Role, 'customer'>;
}

export type AuditDetails = Record<string, string | number | boolean | null>;

/** `audit/{id}`: who did what. It holds ids and decisions, never health data. */
export interface AuditEntry extends Stored {
  at: Instant;
  day: Day;
  /** A uid, `system` or `visitor`. */
  actorId: string;
  action: string;
  memberId: string | null;
  details: AuditDetails;
}

/** What an e-mail is about. Its text is written when it is sent, from the records named here. */
export type MailContent =
  | { template: 'verify-address'; memberId: string }
  | {
      template: 'welcome';
      memberId: string;
      termId: number;
      reader: 'buyer' | 'company' | 'producer';
    }
  | {
      template: 'transfer-reported';
      memberId: string;
      transferId: string;
      reader: 'buyer' | 'company';
    }
  | {
      template: 'transfer-approved' | 'transfer-rejected';
      memberId: string;
      transferId: string;
      revision: number;
    }
  | { template: 'payment-receipt'; memberId: string; paymentId: string }
  | { template: 'debit-failed'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-stopped'; memberId: string; subscriptionId: string }
  | ({ template: 'reminder'; memberId: string } & Reminder)
  | { template: 'certificate-ready'; memberId: string; month: Month }
  | { template: 'email-changed'; memberId: string; reader: 'previous' | 'current' }
  | { template: 'declaration-requested'; memberId: string }
  | { template: 'invitation'; memberId: string }
  | FamilyMail
  | { template: 'payment-annulled'; memberId: string; paymentId: string }
  | { template: 'price-notice'; memberId: string; key: string }
  | ProducerMail
  | RequestMail
  /** For any login, whether or not it is a member's. */
  | { template: 'password-reset'; uid: string };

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

/** `jobs/{id}`: one run of a scheduled job. */
export interface JobRun extends Stored {
  job: string;
  day: Day;
  startedAt: Instant;
  finishedAt: Instant | null;
  done: number;
  failed: number;
  failures: { recordId: string; cause: string }[];
}

/** Several, so that simultaneous changes do not queue for one document. */
export const ACTIVITY_MARKS = 8;

/** `activity/{n}`: gets a new mark whenever an admin's totals may have changed. */
export interface ActivityMark extends Stored {
  mark: string;
}

/** `reservations/{kind}-{value}`: keeps a value unique without a shared counter. */
export interface Reservation extends Stored {
  memberId: string;
}

/** `config/prices`. The launch prices apply until it exists. */
export interface PriceConfig extends Stored {
  list: PriceList;
  changedAt: DueMark;
}

/** `config/holidays`. The known decreed days apply until it exists. */
export interface HolidayConfig extends Stored {
  days: DecreedDay[];
}

/** `demo/clock`, on the local emulators only. */
export interface DemoClock {
  today: Day;
}
