import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from '../context';

const RECENT_SECONDS = 5 * 60;

/** A session left open on someone else's screen must not be enough to take the account. */
export function checkRecentSignIn({ caller, now }: Context): void {
  const signedInAt = typeof caller === 'string' ? 0 : (caller.signedInAt ?? 0);
  if (now().getTime() / 1000 - signedInAt > RECENT_SECONDS)
    throw new Refusal('forbidden', 'Por seguridad, vuelva a escribir su contraseña actual.');
}
