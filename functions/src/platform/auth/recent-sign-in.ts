import { Refusal } from '@cobijo/domain/shared/refusal';
import { uidOf } from '../access';
import type { Context } from '../context';
import { findUser } from './auth-users';

const RECENT_SECONDS = 5 * 60;

/** A session left open on someone else's screen must not be enough to take the account. */
export async function checkRecentSignIn(context: Context): Promise<void> {
  const { caller, now } = context;
  const signedInAt = typeof caller === 'string' ? 0 : (caller.signedInAt ?? 0);
  // A callable accepts a revoked token until it expires, so an intruder could undo a new password.
  const login = await findUser(context, uidOf(context));
  const isRevoked = Date.parse(login?.tokensValidAfterTime ?? '') > signedInAt * 1000;
  if (isRevoked || now().getTime() / 1000 - signedInAt > RECENT_SECONDS)
    throw new Refusal('forbidden', 'Por seguridad, vuelva a escribir su contraseña actual.');
}
