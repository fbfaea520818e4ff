import { Suspense } from 'react';
import { useRoutes, useLocation } from 'react-router-dom';
import { ErrorBoundary } from '@/ui/error-boundary';
import { OfflineBanner } from '@/ui/offline-banner';
import { SkipLink } from '@/ui/skip-link';
import { Toasts } from '@/ui/toasts';
import { CrashPage, LoadingPage } from './interim-pages';
import { PUBLIC_ROUTES } from './routes/public';
import { useArrivalFocus } from './use-arrival-focus';

export function App() {
  const { pathname } = useLocation();
  const screen = useRoutes(PUBLIC_ROUTES);
  useArrivalFocus();
  return (
    <>
      <SkipLink />
      <OfflineBanner />
      <ErrorBoundary resetKey={pathname} fallback={<CrashPage />}>
        <Suspense fallback={<LoadingPage />}>{screen}</Suspense>
      </ErrorBoundary>
      <Toasts />
    </>
  );
}
