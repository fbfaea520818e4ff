import { mayUpload } from '@cobijo/domain/people/auth/own-login';
import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import type { RoleGrant } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { DecodedIdToken } from 'firebase-admin/auth';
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
  /** Whether it also gave a code from a second factor. */
  hasSecondFactor?: boolean;
  /** Whether Storage's rules would refuse this token's uploads. */
  lacksUploadClaim?: boolean;
}

export const callerOfToken = (token: DecodedIdToken): Caller => ({
  uid: token.uid,
  signedInAt: token.auth_time,
  hasSecondFactor: Boolean(token.firebase.sign_in_second_factor),
  lacksUploadClaim: !mayUpload(token.uid, token),
});

/** All that one call may use. Nothing about a request lives in a module, since requests overlap. */
export interface Context extends Services {
  caller: Caller;
  /** Read along with the day when the call arrived, which saves a round trip. */
  callerRole?: { uid: string; grant: RoleGrant | null };
  /** The holder for whom a carer is calling. Only `actingFor` sets it. */
  holderId?: string;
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
  return { ...base, today, caller, callerRole: { uid, grant } };
}

export const actorIdOf = ({ caller }: Context) =>
  typeof caller === 'string' ? caller : caller.uid;
