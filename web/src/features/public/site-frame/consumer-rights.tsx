import { Link } from 'react-router-dom';
import { CONSUMER_RIGHTS } from '@/content/frame';
import { Container } from '@/ui/layout';
import styles from './consumer-rights.module.css';

export const RightsLinks = () =>
  CONSUMER_RIGHTS.links.map(({ label, to }) => (
    <Link key={to} to={to}>
      {label}
    </Link>
  ));

/** Above the header, because the law wants both links in sight on arrival. */
export const ConsumerRights = () => (
  <nav aria-label={CONSUMER_RIGHTS.label} lang="es-AR" className={styles.strip}>
    <Container className={styles.links}>
      <RightsLinks />
    </Container>
  </nav>
);
