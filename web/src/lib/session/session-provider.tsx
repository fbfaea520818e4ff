import type { SessionEnd } from '@cobijo/domain/people/auth/records';
import { Suspense, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useAuthState } from 'react-firebase-hooks/auth';
import { signedInHint } from '../browser-memory';
import { useChosenHolder } from '../chosen-holder';
import { auth } from '../firebase/auth';
import { SessionFeed } from './lazy-session-feed';
import { SessionContext, type Session } from './session';
import type { Fed } from './session-feed';

const LOADING: Session = { status: 'loading' };

/** Signing in or out never remounts the children, so a half-filled form survives it. */
export function SessionProvider({ children }: { children: ReactNode }) {
  const [user, isRestoring] = useAuthState(auth);
  const [fed, setFed] = useState<Fed>();
  const chosen = useChosenHolder();
  const [endedBy, setEndedBy] = useState<SessionEnd['cause']>();
  if (fed && fed.uid !== user?.uid) setFed(undefined);
  if (endedBy && user && !fed) setEndedBy(undefined);
  const signedOut = useMemo<Session>(() => ({ status: 'signed-out', endedBy }), [endedBy]);
  // No screen is ever drawn with one holder's record at another's address.
  const current = fed?.chosen === chosen ? fed.session : LOADING;
  const session = user || isRestoring ? current : signedOut;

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
            chosen={chosen}
            onChange={setFed}
            onEnded={setEndedBy}
          />
        </Suspense>
      )}
      {children}
    </SessionContext>
  );
}
