import { Suspense } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { PlanCards } from '@/features/public/catalogue/plan-cards';
import { LandingPage } from '@/features/public/landing/landing-page';
import { signedInHint, useRemembered } from '@/lib/browser-memory';
import { homeOf, paths, routePatterns, telemedicinePaths } from '@/lib/paths';
import { ErrorBoundary } from '@/ui/error-boundary';
import { OfflineBanner } from '@/ui/offline-banner';
import { SkipLink } from '@/ui/skip-link';
import { Toasts } from '@/ui/toasts';
import { CrashPage, LoadingPage } from './interim-pages';
import { lazyScreen, prefetch } from '@/lib/lazy-screen';
import { SiteLayout } from './site-layout';
import { useArrivalFocus } from './use-arrival-focus';

const loadSessionRoutes = () => import('./routes/session-routes');
const SessionRoutes = lazyScreen(loadSessionRoutes, 'SessionRoutes');

const VerificationPage = lazyScreen(
  () => import('@/features/public/verification/verification-page'),
  'VerificationPage',
);

const CataloguePage = lazyScreen(
  () => import('@/features/public/catalogue/catalogue-page'),
  'CataloguePage',
);
const TelemedicineScreen = lazyScreen(
  () => import('./composed-screens/telemedicine-screen'),
  'TelemedicineScreen',
);
const FaqsPage = lazyScreen(() => import('@/features/public/faqs/faqs-page'), 'FaqsPage');
const TermsPage = lazyScreen(() => import('@/features/public/legal/terms-page'), 'TermsPage');
const PrivacyPage = lazyScreen(() => import('@/features/public/legal/privacy-page'), 'PrivacyPage');

const prefetchPurchase = () =>
  prefetch(loadSessionRoutes, () => import('./composed-screens/register-screen'));

/** Part of the entry script, so that the page most people arrive at is one script and one stylesheet. */
function Home() {
  const hint = useRemembered(signedInHint);
  if (hint) return <Navigate to={homeOf(hint.role)} replace />;
  return <LandingPage plans={<PlanCards onIntent={prefetchPurchase} />} />;
}

/** The public site is here. Every other address loads the app, and Firebase with it. */
export function App() {
  const { pathname } = useLocation();
  useArrivalFocus();
  return (
    <>
      <SkipLink />
      <OfflineBanner />
      <ErrorBoundary resetKey={pathname} fallback={<CrashPage />}>
        <Suspense fallback={<LoadingPage />}>
          <Routes>
            <Route element={<SiteLayout />}>
              <Route path={paths.home} element={<Home />} />
              <Route
                path={routePatterns.catalogue}
                element={<CataloguePage onIntent={prefetchPurchase} />}
              />
              <Route path={paths.faqs} element={<FaqsPage />} />
              <Route path={paths.terms} element={<TermsPage />} />
              <Route path={paths.privacy} element={<PrivacyPage />} />
            </Route>
            <Route path={telemedicinePaths.es} element={<TelemedicineScreen language="es" />} />
            <Route path={telemedicinePaths.en} element={<TelemedicineScreen language="en" />} />
            <Route path={telemedicinePaths.pt} element={<TelemedicineScreen language="pt" />} />
            <Route path={routePatterns.verification} element={<VerificationPage />} />
            <Route path="*" element={<SessionRoutes />} />
          </Routes>
        </Suspense>
      </ErrorBoundary>
      <Toasts />
    </>
  );
}
