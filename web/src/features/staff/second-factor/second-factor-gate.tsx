import { useEffect, type ReactNode } from 'react';
import { auth } from '@/lib/firebase/auth';
import { lazyScreen } from '@/lib/lazy-screen';
import { useSession } from '@/lib/session/session';
import { useSecondFactor } from '@/lib/session/use-second-factor';

const RequiredPage = lazyScreen(() => import('./required-page'), 'RequiredPage');

/** Stands in for the whole panel while the team requires a code that this session has not given. */
export function SecondFactorGate({ loading, children }: Record<'loading' | 'children', ReactNode>) {
  const session = useSession();
  const factor = useSecondFactor();
  const isRequired = session.status === 'signed-in' && session.needsSecondFactor === true;
  const isTokenStale = factor !== null && factor.isClaimed !== isRequired;
  useEffect(() => {
    if (isTokenStale) auth.currentUser?.getIdToken(true).catch(() => null);
  }, [isTokenStale]);

  if (!isRequired || factor?.hasSecondFactor) return children;
  return factor ? <RequiredPage isEnrolled={factor.phone !== null} /> : loading;
}
