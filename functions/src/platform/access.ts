import { SESSION_END_MESSAGES } from '@cobijo/domain/people/auth/session-end';
import type { Role } from '@cobijo/domain/people/staff/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from './context';
import { read } from './store';

/** Who may call an operation. The system may do whatever an admin may. */
export type Access = 'anyone' | Role | 'system';

export function uidOf({ caller, sessionEndedBy }: Context): string {
  if (typeof caller !== 'string') return caller.uid;
  throw new Refusal(
    'signed-out',
    sessionEndedBy
      ? `Su sesión se cerró. ${SESSION_END_MESSAGES[sessionEndedBy]}`
      : 'Inicie sesión para continuar.',
  );
}

/** Read on every call, because a token outlives a role that has been removed. */
export async function roleOf(context: Context, uid: string): Promise<Role> {
  if (context.callerRole?.uid === uid) return context.callerRole.role;
  return (await read(context, collections.roles.doc(uid)))?.role ?? 'customer';
}

export async function checkAccess(context: Context, access: Access): Promise<void> {
  if (access === 'anyone') return;
  if (context.caller === 'system' && (access === 'system' || access === 'admin')) return;
  if ((await roleOf(context, uidOf(context))) !== access) {
    throw new Refusal('forbidden', 'Su cuenta no tiene permiso para hacer esto.');
  }
}
