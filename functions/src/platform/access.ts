import { SESSION_END_MESSAGES } from '@cobijo/domain/people/auth/session-end';
import { mayActFor } from '@cobijo/domain/people/members/care';
import { may, type Needed } from '@cobijo/domain/people/staff/permissions';
import { staffRolesOf, type Role } from '@cobijo/domain/people/staff/records';
import { owesSecondFactor } from '@cobijo/domain/people/staff/team';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import type { Context } from './context';
import { read } from './store';

/** Who may call an operation. Staff are asked for a permission, and the system has them all. */
export type Access =
  | 'anyone'
  | Exclude<Role, 'admin' | 'staff'>
  | Needed
  | { producerOr: Needed }
  /** Also one who is suspended, or not yet let in. */
  | 'any-producer'
  | 'system';

export const SECOND_FACTOR_OWED =
  'Su cuenta necesita la verificación en dos pasos. Ingrese desde el panel de administración, con el código que recibe por SMS.';

/** Who is signed in, even while they act for someone else. */
export function loginIdOf({ caller, sessionEndedBy }: Context): string {
  if (typeof caller !== 'string') return caller.uid;
  throw new Refusal(
    'signed-out',
    sessionEndedBy
      ? `Su sesión se cerró. ${SESSION_END_MESSAGES[sessionEndedBy]}`
      : 'Inicie sesión para continuar.',
  );
}

/** Whose account the call is about: the caller's own, or that of the holder whom they care for. */
export function uidOf(context: Context): string {
  const loginId = loginIdOf(context);
  return context.holderId ?? loginId;
}

/** The same answer whether or not there is such a holder. */
export const notTheCarer = () => new Refusal('forbidden', 'No tiene acceso a esa cuenta.');

/** The context in which a carer acts for a holder. Asked on every call, so a removal works at once. */
export async function actingFor(context: Context, holderId: unknown): Promise<Context> {
  if (holderId === undefined || holderId === null) return context;
  const uid = loginIdOf(context);
  if (holderId === uid) return context;
  if (typeof holderId !== 'string' || !ID_PATTERN.test(holderId)) throw notTheCarer();
  const holder = await read(context, collections.members.doc(holderId));
  if (!holder || !mayActFor(uid, holder)) throw notTheCarer();
  return { ...context, holderId };
}

/** Read on every call, because a token outlives a role that has been removed. */
async function grantHeldBy(context: Context, uid: string) {
  if (context.callerRole?.uid === uid) return context.callerRole.grant;
  return await read(context, collections.roles.doc(uid));
}

export const roleOf = async (context: Context, uid: string): Promise<Role> =>
  (await grantHeldBy(context, uid))?.role ?? 'customer';

/**
 * Whether the caller is staff with the permission. The system has them all. Staff who owe a second
 * factor are refused here, so that they are told why wherever a permission is asked for.
 */
export async function callerMay(context: Context, needed: Needed): Promise<boolean> {
  const { caller } = context;
  if (typeof caller === 'string') return caller === 'system';
  const grant = await grantHeldBy(context, caller.uid);
  if (owesSecondFactor(grant, caller)) throw new Refusal('forbidden', SECOND_FACTOR_OWED);
  return may(staffRolesOf(grant), needed);
}

export async function checkAccess(context: Context, access: Access): Promise<void> {
  if (access === 'anyone') return;
  if (access === 'any-producer') {
    const isLetIn = (await roleOf(context, loginIdOf(context))) === 'producer';
    return checkAccess(context, isLetIn ? 'producer' : 'inactive-producer');
  }
  if (typeof access === 'object' && 'producerOr' in access) {
    const isProducer = (await roleOf(context, loginIdOf(context))) === 'producer';
    return checkAccess(context, isProducer ? 'producer' : access.producerOr);
  }
  const isAllowed =
    access === 'system'
      ? context.caller === 'system'
      : access === 'customer' || access === 'producer' || access === 'inactive-producer'
        ? (await roleOf(context, loginIdOf(context))) === access
        : await callerMay(context, access);
  if (isAllowed) return;
  // A visitor is asked to sign in instead.
  uidOf(context);
  throw new Refusal('forbidden', 'Su cuenta no tiene permiso para hacer esto.');
}
