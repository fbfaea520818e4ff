import type { Day } from '../../shared/calendar/days';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import { may } from '../staff/permissions';
import type { StaffRole } from '../staff/records';
import type { Work, WorkKind } from './kind';
import type { WorkItem } from './records';

/** Names the item that a screen was opened on. */
export const WORK_PARAMETER = 'caso';

/** Sorts after every day. */
const NO_DEADLINE = '~';

export const workIdOf = (kind: string, recordId: string) => `${kind}_${recordId}`;

export function partsOfWorkId(id: string) {
  const [kind = '', ...rest] = id.split('_');
  return { kind, recordId: rest.join('_') };
}

export const addressOfWork = ({ id, place }: Pick<WorkItem, 'id' | 'place'>) =>
  `${place}${place.includes('?') ? '&' : '?'}${WORK_PARAMETER}=${encodeURIComponent(id)}`;

export type Urgency = 'overdue' | 'today' | 'later';

export function urgencyOf({ dueOn }: Pick<WorkItem, 'dueOn'>, today: Day): Urgency {
  if (!dueOn || dueOn > today) return 'later';
  return dueOn === today ? 'today' : 'overdue';
}

/**
 * The audiences of all the work that a person has, among some kinds. A query takes 30 of them, so
 * the kinds of work can use at most 29 different permissions.
 */
export function audiencesOf(
  uid: string,
  roles: readonly StaffRole[],
  kinds: Pick<WorkKind<unknown>, 'permission'>[],
): string[] {
  const permissions = new Set(kinds.map(({ permission }) => permission));
  return [uid, ...[...permissions].filter((permission) => may(roles, permission))];
}

interface Surroundings {
  memberName: string;
  /** The roles that the assignee holds now. */
  assigneeRoles: readonly StaffRole[];
}

export function workItemOf(
  [name, { names, permission }]: readonly [string, Pick<WorkKind<unknown>, 'names' | 'permission'>],
  recordId: string,
  work: Work,
  { memberName, assigneeRoles }: Surroundings,
): WorkItem {
  const [one] = names;
  return {
    id: workIdOf(name, recordId),
    schemaVersion: SCHEMA_VERSION,
    kind: name,
    recordId,
    // What was left to someone who has gone returns to all who may do it.
    audience: work.assigneeId && may(assigneeRoles, permission) ? work.assigneeId : permission,
    title: work.title ?? one.charAt(0).toUpperCase() + one.slice(1),
    memberId: work.memberId ?? null,
    subject: work.subject ?? memberName,
    detail: work.detail,
    since: work.since,
    dueOn: work.dueOn ?? null,
    rank: `${work.dueOn ?? NO_DEADLINE} ${work.since} ${workIdOf(name, recordId)}`,
    place: work.place,
  };
}
