import { Suspense, useEffect, useState } from 'react';
import { useAuthState } from 'react-firebase-hooks/auth';
import { useLocation, useMatch, useRoutes } from 'react-router-dom';
import { notFoundRoute } from '@/features/public/not-found/routes';
import { signedInHint, useRemembered } from '@/lib/browser-memory';
import { auth } from '@/lib/firebase/auth';
import { lazyScreen, prefetch, preloadScreens } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { SessionFeed } from '@/lib/session/lazy-session-feed';
import { SessionProvider } from '@/lib/session/session-provider';
import { AccountKeeper } from '@/shared/saved-account/account-keeper';
import { LoadingPage } from '../interim-pages';
import { CUSTOMER_ROUTES } from './customer';
import { Handover, type Progress } from './handover';
import { PRODUCER_ROUTES } from './producer';

const StaffRoutes = lazyScreen(() => import('./staff'), 'StaffRoutes');

const ROUTES = [...CUSTOMER_ROUTES, ...PRODUCER_ROUTES, notFoundRoute];

const CustomerAndProducerRoutes = () => useRoutes(ROUTES);

/** The staff's routes are a download of their own, which only an address under `/admin` asks for. */
function Screens() {
  if (useMatch(`${paths.admin}/*`) === null) return <CustomerAndProducerRoutes />;
  return (
    // A boundary of its own lets the session load while the routes do.
    <Suspense fallback={<LoadingPage />}>
      <StaffRoutes />
    </Suspense>
  );
}

/** Fetches a user's code while Auth and Firestore answer, not after. True once it is here. */
function usePreloadedScreens() {
  const { pathname } = useLocation();
  const [user] = useAuthState(auth);
  const expectsUser = useRemembered(signedInHint) !== null || Boolean(user);
  const [loadedPath, setLoadedPath] = useState<string>();
  useEffect(() => {
    if (!expectsUser) return;
    let isCurrent = true;
    prefetch(SessionFeed.preload);
    void preloadScreens(ROUTES, pathname).then(() => isCurrent && setLoadedPath(pathname));
    return () => {
      isCurrent = false;
    };
  }, [expectsUser, pathname]);
  return loadedPath === pathname;
}

/**
 * Every screen that needs to know who is signed in. While it is given `onProgress`, the saved
 * account is on screen, and this only connects.
 */
export function SessionRoutes({ onProgress }: { onProgress?: (progress: Progress) => void }) {
  const hasScreens = usePreloadedScreens();
  return (
    <SessionProvider>
      <AccountKeeper />
      {onProgress ? <Handover hasScreens={hasScreens} onProgress={onProgress} /> : <Screens />}
    </SessionProvider>
  );
}
