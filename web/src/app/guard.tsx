// Guards decide what to show. What a user may read or do is decided by the rules and the server.
import { lacksProfileData } from '@cobijo/domain/billing/orders/purchase';
import { onlyCares } from '@cobijo/domain/people/members/care';
import { useState, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { CompleteDataPage } from '@/features/auth/routes';
import { NoAccessPage } from '@/features/customer/carers/routes';
import type { AccountRole } from '@/lib/browser-memory';
import { homeOf, isInAccount, paths } from '@/lib/paths';
import { useSession } from '@/lib/session/session';
import { Page } from '@/ui/page';
import { ErrorState } from '@/ui/states';
import { LoadingPage } from './interim-pages';

const OPEN_TO_CARERS: string[] = [
  paths.people,
  paths.addHolder,
  paths.signInDetails,
  paths.ownRequests,
];

interface GuardProps {
  role: AccountRole;
  /** Shown at the same address, so that signing in leads to where the user was going. */
  signedOut: ReactNode;
  /** Where any other role is sent. Its own area by default. */
  othersTo?: string;
  children?: ReactNode;
}

export function Guard({ role, signedOut, othersTo, children = <Outlet /> }: GuardProps) {
  const session = useSession();
  const { pathname } = useLocation();
  const [wasSignedOut, setWasSignedOut] = useState(false);
  if (session.status === 'signed-out' && !wasSignedOut) setWasSignedOut(true);
  switch (session.status) {
    case 'loading':
      return (
        <LoadingPage
          label={
            wasSignedOut ? 'Inicio exitoso, corroborando datos...' : 'Cargando datos de usuario...'
          }
        />
      );
    case 'offline':
      return (
        <Page title="Sin conexión">
          <ErrorState title="No pudimos conectarnos">
            Su cuenta va a aparecer apenas vuelva la conexión.
          </ErrorState>
        </Page>
      );
    case 'error':
      return (
        <Page title="Error">
          <ErrorState title="No pudimos abrir su cuenta" onRetry={session.retry} />
        </Page>
      );
    case 'signed-out':
      return signedOut;
    case 'signed-in': {
      if (session.role !== role) return <Navigate to={othersTo ?? homeOf(session.role)} replace />;
      if (role !== 'customer') return children;
      if (session.lacksAccess) return <NoAccessPage uid={session.uid} />;
      const { member } = session;
      if (member && !session.carer && onlyCares(member)) {
        // They have no policy to show, and are asked for the rest of their data only to buy one.
        if (OPEN_TO_CARERS.includes(pathname)) return children;
        if (pathname === paths.register && !member.caresFor?.length)
          return <Navigate to={paths.addHolder} replace />;
        if (isInAccount(pathname) && (pathname !== paths.profile || !member.healthConsent))
          return <Navigate to={paths.people} replace />;
      }
      return !member || lacksProfileData(member) ? <CompleteDataPage /> : children;
    }
  }
}
