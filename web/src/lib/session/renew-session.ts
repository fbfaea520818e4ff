import { auth } from '../firebase/auth';

/** Held by the tab that is renewing. A browser's tabs share one session. */
const LOCK = 'renewing-session';

/**
 * Runs `work`, which ends every session and then signs in again, so that this device carries on.
 * Firestore is paused meanwhile: the rules would refuse the old token, and its listeners would die.
 */
export async function whileRenewingSession<Result>(work: () => Promise<Result>): Promise<Result> {
  const listeners = auth.currentUser && (await import('../firebase/firestore'));
  await listeners?.pauseListening();
  try {
    return await navigator.locks.request(LOCK, work);
  } finally {
    await listeners?.resumeListening();
  }
}

/** Waits for another tab that is renewing the session, and says whether there was one. */
export async function awaitRenewalInOtherTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (!held.some(({ name, mode }) => name === LOCK && mode === 'exclusive')) return false;
  return navigator.locks.request(LOCK, { mode: 'shared' }, () => true);
}
