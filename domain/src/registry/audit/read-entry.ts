// A stored entry may come from another version, with an action or details that this one does not
// declare, and an erasure may have removed any of its details.
import type { AuditDetail, AuditEvent, Privacy } from '../../shared/audit/event';
import { AUDIT_EVENTS } from './events';
import type { AuditDetails, AuditEntry } from './records';

type Entry = Pick<AuditEntry, 'action' | 'details'>;

const EVENTS = new Map<string, AuditEvent>(Object.entries(AUDIT_EVENTS));

/** For an unknown action, each detail is worded as a known event words the detail of that name. */
const ANY_DETAILS: Record<string, AuditDetail> = Object.fromEntries(
  [...EVENTS.values()].flatMap((event) => Object.entries(event.details)),
);

export const titleOf = ({ action }: Entry) => EVENTS.get(action)?.title ?? action;

/** The details worth reading, on one line. An admin's note is not among them. */
export const describeDetails = ({ action, details }: Entry) =>
  Object.entries(EVENTS.get(action)?.details ?? ANY_DETAILS)
    .map(([key, detail]) => key in details && detail.describe(details[key]))
    .filter(Boolean)
    .join(' · ');

/** A detail that nobody declared counts as staff's: it is neither handed out nor kept. */
function detailsThatAre(wanted: Privacy[], { action, details }: Entry): AuditDetails {
  const privacyOf = (key: string) => EVENTS.get(action)?.details[key]?.privacy ?? 'staff-only';
  return Object.fromEntries(
    Object.entries(details).filter(([key]) => wanted.includes(privacyOf(key))),
  );
}

export const detailsAfterErasure = (entry: Entry) => detailsThatAre(['impersonal'], entry);

export const detailsForMember = (entry: Entry) => detailsThatAre(['impersonal', 'personal'], entry);
