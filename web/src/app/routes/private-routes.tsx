import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { SavedScreens } from '@/features/customer/account/saved/saved-screens';
import { lazyScreen, prefetch } from '@/lib/lazy-screen';
import { isInAccount } from '@/lib/paths';
import { SessionFeed } from '@/lib/session/lazy-session-feed';
import { useIsOnline } from '@/lib/use-is-online';
import { useSavedAccount } from '@/shared/saved-account/saved-account';
import type { Progress } from './handover';

const SessionRoutes = lazyScreen(() => import('./session-routes'), 'SessionRoutes');

export const prefetchRegistration = () =>
  prefetch(
    () => import('./session-routes'),
    () => import('../composed-screens/register-screen'),
  );

/** Loads Firebase once the saved account is painted, since starting it holds up a slow phone. */
function useSessionCode(isWanted: boolean) {
  const [code, setCode] = useState<'loading' | 'loaded' | 'failed'>('loading');
  useEffect(() => {
    if (!isWanted) return;
    const load = () =>
      void Promise.all([SessionRoutes.preload(), SessionFeed.preload()]).then(
        () => setCode('loaded'),
        () => setCode('failed'),
      );
    // A hidden tab gets no frames.
    if (document.hidden) load();
    else requestAnimationFrame(() => setTimeout(load));
  }, [isWanted]);
  // A browser does not ask again for a module that failed.
  useEffect(() => {
    if (code !== 'failed' || !isWanted) return;
    const reload = () => location.reload();
    window.addEventListener('online', reload);
    return () => window.removeEventListener('online', reload);
  }, [code, isWanted]);
  return code;
}

/**
 * Every address outside the public site. The account that this device saved stands in for the live
 * one until the server first answers. It needs no Firebase, and must not import any.
 */
export function PrivateRoutes() {
  const { pathname } = useLocation();
  const saved = useSavedAccount();
  const isOnline = useIsOnline();
  const [progress, setProgress] = useState<Progress>('waiting');
  const standsIn = saved !== null && progress !== 'over' && isInAccount(pathname);
  // Once another screen has been drawn, the saved account never comes back.
  if (!standsIn && progress !== 'over') setProgress('over');
  const code = useSessionCode(standsIn);

  const isOffline = !isOnline || code === 'failed' || progress === 'unreachable';
  return (
    <>
      {standsIn && <SavedScreens saved={saved} isOffline={isOffline} />}
      {(!standsIn || code === 'loaded') && (
        <SessionRoutes onProgress={standsIn ? setProgress : undefined} />
      )}
    </>
  );
}
