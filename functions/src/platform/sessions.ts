import { setTimeout as pause } from 'node:timers/promises';
import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { endsSession, firstValidSecond } from '@cobijo/domain/people/auth/session-end';
import { collections } from '@cobijo/domain/registry/collections';
import { codeOf } from './log';
import type { Services } from './services';
import { read, stored } from './store';

// Auth stops renewing an ended session, but its last token stays good for up to an hour. The record
// in `sessionEnds` is what lets the rules refuse that token, and tells an open page to sign out.
// Times here are Auth's, so they come from the machine's clock and never from a context.

/** Covers a small difference between our clock and Auth's. */
const CLOCK_MARGIN_MS = 100;

/** The record that ends every session a user has now. Make it after Auth has taken the change. */
export const sessionEndNow = (uid: string, cause: SessionEnd['cause']): SessionEnd => ({
  ...stored(uid),
  validFrom: firstValidSecond(Date.now()),
  cause,
});

/** Waits out the second that was just ended, so that the user can sign in again at once. */
export const untilSignInIsValid = () =>
  pause(firstValidSecond(Date.now()) * 1000 + CLOCK_MARGIN_MS - Date.now());

/** Never shortens an end that is already recorded, nor replaces its cause. */
function recordOutsideEnd({ db }: Services, end: SessionEnd): Promise<void> {
  const doc = db.doc(collections.sessionEnds.doc(end.id));
  return db.runTransaction(async (transaction) => {
    const known = (await transaction.get(doc)).data() as SessionEnd | undefined;
    if (!known || known.validFrom < end.validFrom) transaction.set(doc, end);
  });
}

/**
 * Why a session has ended, or null while it lasts. Auth is asked too, because a login can be changed
 * without passing through us. Such an end is then recorded, so that the rules follow.
 */
export async function causeOfSessionEnd(
  services: Services,
  uid: string,
  signedInAt: number,
): Promise<SessionEnd['cause'] | null> {
  const [recorded, login] = await Promise.all([
    read(services, collections.sessionEnds.doc(uid)),
    services.auth.getUser(uid).catch((error: unknown) => {
      if (codeOf(error) === 'auth/user-not-found') return null;
      throw error;
    }),
  ]);
  if (recorded && endsSession(recorded, signedInAt)) return recorded.cause;
  const outside = sessionEndNow(uid, 'outside');
  if (login && !login.disabled) {
    const { tokensValidAfterTime } = login;
    outside.validFrom = tokensValidAfterTime ? Date.parse(tokensValidAfterTime) / 1000 : 0;
  }
  if (!endsSession(outside, signedInAt)) return null;
  await recordOutsideEnd(services, outside);
  return outside.cause;
}
