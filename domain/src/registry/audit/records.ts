import type { AuditValue } from '../../shared/audit/event';
import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export type AuditDetails = Record<string, AuditValue>;

/** `audit/{id}`: who did what. It holds ids and decisions, never health data. */
export interface AuditEntry extends Stored {
  at: Instant;
  day: Day;
  /** A uid, `system` or `visitor`. */
  actorId: string;
  /** The actor is the member's carer, and did it on their behalf. */
  isByCarer?: true;
  /** An `AuditAction` of the version that wrote it, which may not be this one. */
  action: string;
  memberId: string | null;
  /**
   * Their name at the time, so that the log needs no read for each row. An erasure makes it null.
   * Release 1.0.0 stored none, and neither does a change that has not read the member.
   */
  memberName?: string | null;
  details: AuditDetails;
}

export const auditCollections = {
  audit: collection<AuditEntry>('audit'),
};
