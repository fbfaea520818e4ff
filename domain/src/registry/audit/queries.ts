import { HEALTH_NOTE_ACTIONS } from '../../cover/health/records';
import type { Day } from '../../shared/calendar/days';
import { shape, pinned, type Filter } from '../../shared/storage/query-shape';
import { auditCollections, type AuditEntry } from './records';

const { audit } = auditCollections;

export interface AuditFilter {
  memberId?: string;
  actorId?: string;
  day?: Day;
}

const ADMIN_GRANTS: Filter<AuditEntry> = ['action', 'in', ['admin-granted', 'staff-roles-granted']];

export const auditQueries = {
  audit: (filter: AuditFilter = {}) => shape(audit, pinned({ ...filter }), ['at', 'desc']),
  auditWithHealthNotes: () => shape(audit, [['action', 'in', [...HEALTH_NOTE_ACTIONS]]]),
  auditOfFactor: (factorId: string) => shape(audit, [['details.factorId', '==', factorId]]),
  /** These name everyone who is, or ever was, on the team. All staff may read them. */
  adminGrants: () => shape(audit, [ADMIN_GRANTS]),
  adminGrantOf: (uid: string) => shape(audit, [ADMIN_GRANTS, ['details.uid', '==', uid]]),
};
