import { settings } from '@cobijo/domain/shared/settings';
import { CalendarDays, Menu } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FrameTexts } from '@/content/frame';
import { ButtonAnchor, IconButton } from '@/ui/button';
import { cx } from '@/ui/cx';
import { Dialog } from '@/ui/dialog';
import { Container } from '@/ui/layout';
import { LogoLink } from '@/ui/logo';
import { useMenu } from '@/ui/use-menu';
import { ConsumerRights } from './consumer-rights';
import styles from './site-header.module.css';

const SOLID_AFTER_PX = 80;

function watchScroll(onScroll: () => void) {
  window.addEventListener('scroll', onScroll, { passive: true });
  return () => window.removeEventListener('scroll', onScroll);
}

interface SiteHeaderProps {
  texts: FrameTexts;
  links: { label: string; to: string }[];
  /** Stays in the bar at every width. */
  action: ReactNode;
}

export function SiteHeader({ texts, links, action }: SiteHeaderProps) {
  const [isMenuOpen, setMenuOpen] = useMenu();
  const closeMenu = () => setMenuOpen(false);
  const isScrolled = useSyncExternalStore(
    watchScroll,
    () => window.scrollY > SOLID_AFTER_PX,
    () => false,
  );
  const navigation = (className?: string) => (
    <nav aria-label={texts.navigation} className={className}>
      {links.map(({ label, to }) => (
        <Link key={to} to={to} onClick={closeMenu}>
          {label}
        </Link>
      ))}
    </nav>
  );
  const schedule = (look?: { size: 'sm'; className?: string }) => (
    <ButtonAnchor
      href={settings.links.scheduling}
      external
      variant="secondary"
      icon={CalendarDays}
      {...look}
    >
      {texts.schedule}
    </ButtonAnchor>
  );

  return (
    <>
      <ConsumerRights />
      <header className={cx(styles.header, isScrolled && styles.scrolled)}>
        <Container className={styles.bar}>
          <LogoLink />
          {navigation(styles.links)}
          <div className={styles.actions}>
            {schedule({ size: 'sm', className: styles.contact })}
            {action}
            <IconButton
              icon={Menu}
              label={texts.openMenu}
              className={styles.menuButton}
              onClick={() => setMenuOpen(true)}
            />
          </div>
        </Container>
        {isMenuOpen && (
          <Dialog title={texts.menu} closeLabel={texts.close} onClose={closeMenu}>
            {navigation(styles.menu)}
            {schedule()}
          </Dialog>
        )}
      </header>
    </>
  );
}
