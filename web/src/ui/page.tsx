import { settings } from '@cobijo/domain/shared/settings';
import { Mail, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { NEW_TAB } from './button';
import { Container, type Width } from './layout';
import { LogoLink } from './logo';
import { Main } from './main';
import styles from './page.module.css';

export { Main };

interface PageProps {
  title: string;
  actions?: ReactNode;
  width?: Width;
  children: ReactNode;
}

/** The frame of every screen outside the public site and the admin area. */
export function Page({ title, actions, width = 'medium', children }: PageProps) {
  const { links, emails } = settings;
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Container className={styles.bar}>
          <LogoLink />
          <div className={styles.actions}>{actions}</div>
        </Container>
      </header>
      <Main title={title} className={styles.main}>
        <Container width={width} className={styles.content}>
          {children}
        </Container>
      </Main>
      <footer className={styles.footer}>
        <span>¿Necesita ayuda?</span>
        {links.chat && (
          <a href={links.chat} {...NEW_TAB}>
            <MessageCircle size={18} />
            Escríbanos por chat
          </a>
        )}
        <a href={`mailto:${emails.support}`}>
          <Mail size={18} />
          {emails.support}
        </a>
      </footer>
    </div>
  );
}

interface PageHeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  back?: ReactNode;
  aside?: ReactNode;
}

export function PageHeading({ title, lead, back, aside }: PageHeadingProps) {
  return (
    <div className={styles.heading}>
      {back && <div className={styles.back}>{back}</div>}
      <div className={styles.titles}>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {aside}
    </div>
  );
}
