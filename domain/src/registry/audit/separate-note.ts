import { HEALTH_NOTE_ACTIONS, type HealthNote } from '../../cover/health/records';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import type { AuditEntry } from './records';

/** Splits an entry of release 1.0.0 whose reason may speak of health. Null for any other entry. */
export function separateNote(entry: AuditEntry): { entry: AuditEntry; note: HealthNote } | null {
  const { id, memberId, actorId, at } = entry;
  const { note: text, ...details } = entry.details;
  const action = HEALTH_NOTE_ACTIONS.find((each) => each === entry.action);
  if (!action || !memberId || typeof text !== 'string') return null;
  const relativeId = typeof details.relativeId === 'string' ? details.relativeId : null;
  return {
    entry: { ...entry, details },
    note: { id, schemaVersion: SCHEMA_VERSION, memberId, action, relativeId, actorId, at, text },
  };
}
