import { Suspense, type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { LogoutButton } from '@/shared/session/logout-button';
import { OwnerSwitch, useAccountOwner } from '@/ui/account-owner';
import { ErrorBoundary } from '@/ui/error-boundary';
import { LogoLink } from '@/ui/logo';
import { HelpLinks, IsFramed, Page } from '@/ui/page';
import { Loading } from '@/ui/states';
import { EmergencyButton } from './emergency-button';
import styles from './frame.module.css';
import { sectionAt, SECTIONS } from './sections';

const loading = (
  <Page title="Cargando">
    <Loading />
  </Page>
);

/** Stays on screen while the account's pages change: a bottom bar on a phone, a side bar on a desk. */
export function AccountFrame({ crashPage }: { crashPage: ReactNode }) {
  const { pathname } = useLocation();
  const isOthers = useAccountOwner()?.isOther;
  const current = sectionAt(pathname);
  return (
    <div className={styles.frame}>
      <header className={styles.header}>
        <LogoLink to={paths.account} />
        <OwnerSwitch className={styles.owner} />
        <EmergencyButton />
      </header>
      <nav className={styles.sections} aria-label="Secciones de la cuenta">
        {SECTIONS.map(({ label, icon: Icon, to }) => (
          <Link key={to} to={to} aria-current={to === current.to || undefined}>
            <span className={styles.icon}>
              <Icon size={22} />
            </span>
            {isOthers && to === paths.planSection ? 'Plan' : label}
          </Link>
        ))}
      </nav>
      <IsFramed value>
        <ErrorBoundary resetKey={pathname} fallback={crashPage}>
          {/* A boundary for each section lets the bar answer a tap before that section's code is in. */}
          <Suspense key={current.to} fallback={loading}>
            <Outlet />
          </Suspense>
        </ErrorBoundary>
      </IsFramed>
      <footer className={styles.footer}>
        <span>¿Necesita ayuda?</span>
        <HelpLinks />
        <LogoutButton />
      </footer>
    </div>
  );
}
