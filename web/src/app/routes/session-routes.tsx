import { Suspense } from 'react';
import { useMatch, useRoutes } from 'react-router-dom';
import { notFoundRoute } from '@/features/public/not-found/routes';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { SessionProvider } from '@/lib/session/session-provider';
import { LoadingPage } from '../interim-pages';
import { CUSTOMER_ROUTES } from './customer';
import { PRODUCER_ROUTES } from './producer';

const StaffRoutes = lazyScreen(() => import('./staff'), 'StaffRoutes');

const ROUTES = [...CUSTOMER_ROUTES, ...PRODUCER_ROUTES, notFoundRoute];

const CustomerAndProducerRoutes = () => useRoutes(ROUTES);

/**
 * Every screen that needs to know who is signed in. The staff's routes are a download of their
 * own, which only an address under `/admin` asks for.
 */
export function SessionRoutes() {
  const isStaffAddress = useMatch(`${paths.admin}/*`) !== null;
  return (
    <SessionProvider>
      {isStaffAddress ? (
        // A boundary of its own lets the session load while the routes do.
        <Suspense fallback={<LoadingPage />}>
          <StaffRoutes />
        </Suspense>
      ) : (
        <CustomerAndProducerRoutes />
      )}
    </SessionProvider>
  );
}
