import type { Role } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { businessDay } from './clock';
import type { Services } from './services';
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
  callerRole?: { uid: string; role: Role };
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
  const uid = typeof caller === 'string' ? null : caller.uid;
  const [today, grant] = await Promise.all([
    businessDay(services),
    uid === null ? null : read(services, collections.roles.doc(uid)),
  ]);
  const callerRole = uid === null ? undefined : { uid, role: grant?.role ?? ('customer' as const) };
  return { ...services, caller, callerRole, address, today, now: () => new Date() };
}

export const actorIdOf = ({ caller }: Context) =>
  typeof caller === 'string' ? caller : caller.uid;
