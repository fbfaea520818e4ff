import { Suspense, useState } from 'react';
import { Outlet, useLocation, useNavigate } from 'react-router-dom';
import { FRAME, NAVIGATION } from '@/content/frame';
import { SiteFooter } from '@/features/public/site-frame/site-footer';
import { SiteHeader } from '@/features/public/site-frame/site-header';
import { signedInHint, useRemembered } from '@/lib/browser-memory';
import { anchors, homeOf, paths } from '@/lib/paths';
import { Button, ButtonLink } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { ErrorBoundary } from '@/ui/error-boundary';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import { ReloadButton } from './interim-pages';
import { lazyScreen, prefetch } from '@/lib/lazy-screen';

const loadLoginForm = () => import('@/features/auth/login-form');
const LoginForm = lazyScreen(loadLoginForm, 'LoginForm');

function LoginOverlay({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const failure = (
    <Notice tone="danger" action={<ReloadButton />}>
      No pudimos cargar el formulario. Revise su conexión.
    </Notice>
  );
  return (
    <Dialog title="Ingrese a su cuenta" onClose={onClose}>
      <ErrorBoundary fallback={failure}>
        <Suspense fallback={<Loading />}>
          {/* The role is not known yet: the account's guard passes staff on to their own areas. */}
          <LoginForm onSignedIn={() => void navigate(paths.account)} onLeave={onClose} />
        </Suspense>
      </ErrorBoundary>
    </Dialog>
  );
}

/** A signed-in user never sees the home page, so none of their links may lead into it. */
function linksAt(pathname: string, isSignedIn: boolean) {
  if (pathname === paths.faqs) return [{ label: NAVIGATION.home, to: paths.home }];
  const isHome = pathname === paths.home;
  return [
    { label: NAVIGATION.products, to: isHome ? paths.products : paths.allPlans },
    { label: FRAME.telemedicine, to: paths.telemedicine },
    ...(isSignedIn ? [] : [{ label: NAVIGATION.about, to: `/#${anchors.about}` }]),
    { label: NAVIGATION.faqs, to: isHome ? `/#${anchors.faqs}` : paths.faqs },
    { label: FRAME.contact, to: `#${anchors.contact}` },
  ];
}

const prefetchLogin = () => prefetch(loadLoginForm);

export function SiteLayout() {
  const { pathname } = useLocation();
  const hint = useRemembered(signedInHint);
  const [isLoggingIn, setLoggingIn] = useState(false);
  const action = hint ? (
    <ButtonLink to={homeOf(hint.role)} size="sm">
      {NAVIGATION.account}
    </ButtonLink>
  ) : (
    <Button
      size="sm"
      onClick={() => setLoggingIn(true)}
      onPointerEnter={prefetchLogin}
      onFocus={prefetchLogin}
    >
      {NAVIGATION.login}
    </Button>
  );
  return (
    <>
      <SiteHeader texts={FRAME} links={linksAt(pathname, hint !== null)} action={action} />
      <Outlet />
      <SiteFooter texts={FRAME} />
      {isLoggingIn && <LoginOverlay onClose={() => setLoggingIn(false)} />}
    </>
  );
}
