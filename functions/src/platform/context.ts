import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { staffRolesOf } from '@cobijo/domain/people/staff/permissions';
import type { Role, StaffRole } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { businessDay } from './clock';
import type { Services } from './services';
import { causeOfSessionEnd } from './sessions';
import { read } from './store';

/** `system` is the product itself: a job, a provider's notice or an operator's command. */
export type Caller = SignedIn | 'visitor' | 'system';

interface SignedIn {
  uid: string;
  /** When this session last gave its password, in seconds. */
  signedInAt?: number;
}

/** All that one call may use. Nothing about a request lives in a module, since requests overlap. */
export interface Context extends Services {
  caller: Caller;
  /** Read along with the day when the call arrived, which saves a round trip. */
  callerRole?: { uid: string; role: Role; staffRoles: StaffRole[] };
  /** Set when the call came from an ended session, which counts as a visitor's. */
  sessionEndedBy?: SessionEnd['cause'];
  /** A job signals activity with its progress, not with each record. */
  isInJob?: boolean;
  /** The caller's network address, for rate limits. */
  address: string;
  today: Day;
  /** Real time, which the demo clock never moves. */
  now: () => Date;
}

export async function contextFor(
  services: Services,
  caller: Caller,
  address = 'internal',
): Promise<Context> {
  const base = { ...services, address, now: () => new Date() };
  if (typeof caller === 'string') return { ...base, caller, today: await businessDay(services) };
  const { uid, signedInAt = 0 } = caller;
  const [today, grant, sessionEndedBy] = await Promise.all([
    businessDay(services),
    read(services, collections.roles.doc(uid)),
    causeOfSessionEnd(services, uid, signedInAt),
  ]);
  if (sessionEndedBy) return { ...base, today, caller: 'visitor', sessionEndedBy };
  const callerRole: Context['callerRole'] = {
    uid,
    role: grant?.role ?? 'customer',
    staffRoles: staffRolesOf(grant),
  };
  return { ...base, today, caller, callerRole };
}

export const actorIdOf = ({ caller }: Context) =>
  typeof caller === 'string' ? caller : caller.uid;
