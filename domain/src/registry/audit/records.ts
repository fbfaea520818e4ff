import type { Day, Instant } from '../../shared/calendar/days';
import type { Stored } from '../../shared/storage/stored';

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
