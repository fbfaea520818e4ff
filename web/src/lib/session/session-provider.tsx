import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useAuthState } from 'react-firebase-hooks/auth';
import { signedInHint } from '../browser-memory';
import { auth } from '../firebase/auth';
import { SessionFeed } from './lazy-session-feed';
import { SessionContext, type Session } from './session';

const LOADING: Session = { status: 'loading' };

/** Signing in or out never remounts the children, so a half-filled form survives it. */
export function SessionProvider({ children }: { children: ReactNode }) {
  const [user, isRestoring] = useAuthState(auth);
  const [fed, setFed] = useState<{ uid: string; session: Session }>();
  const [endedBy, setEndedBy] = useState<SessionEnd['cause']>();
  if (fed && fed.uid !== user?.uid) setFed(undefined);
  if (endedBy && user && !fed) setEndedBy(undefined);
  const signedOut = useMemo<Session>(() => ({ status: 'signed-out', endedBy }), [endedBy]);
  const session = user || isRestoring ? (fed?.session ?? LOADING) : signedOut;

  const uid = user?.uid;
  const role = session.status === 'signed-in' ? session.role : null;
  const isSignedOut = session === signedOut;
  useEffect(() => {
    if (uid && role) signedInHint.set({ uid, role });
    else if (isSignedOut) signedInHint.clear();
  }, [uid, role, isSignedOut]);

  return (
    <SessionContext value={session}>
      {user && (
        <Suspense>
          <SessionFeed
            key={user.uid}
            uid={user.uid}
            email={user.email ?? ''}
            onChange={setFed}
            onEnded={setEndedBy}
          />
        </Suspense>
      )}
      {children}
    </SessionContext>
  );
}
