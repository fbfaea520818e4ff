import { settings } from '@cobijo/domain/shared/settings';
import { Mail, MessageCircle } from 'lucide-react';
import { createContext, useContext, type ReactNode } from 'react';
import { NEW_TAB } from './button';
import { Container, type Width } from './layout';
import { LogoLink } from './logo';
import { Main } from './main';
import { OwnerSlotsContext } from './owner-slots';
import styles from './page.module.css';

export { Main };

interface PageProps {
  title: string;
  actions?: ReactNode;
  width?: Width;
  children: ReactNode;
}

/** True beneath a layout that draws the header and the footer itself, as the account's does. */
export const IsFramed = createContext(false);

export function HelpLinks() {
  const { links, emails } = settings;
  return (
    <>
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
    </>
  );
}

/** Every screen outside the public site and the admin area. `actions` go in its own header. */
export function Page({ title, actions, width = 'medium', children }: PageProps) {
  const isFramed = useContext(IsFramed);
  const owner = useContext(OwnerSlotsContext);
  const main = (
    <Main title={title} className={isFramed ? styles.framed : styles.main}>
      <Container width={width} className={styles.content}>
        {children}
      </Container>
    </Main>
  );
  if (isFramed) return main;
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Container className={styles.bar}>
          <LogoLink />
          {owner && <owner.Switch className={styles.owner} />}
          <div className={styles.actions}>{actions}</div>
        </Container>
      </header>
      {main}
      <footer className={styles.footer}>
        <span>¿Necesita ayuda?</span>
        <HelpLinks />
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
