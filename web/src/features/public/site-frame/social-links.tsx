import { settings } from '@cobijo/domain/shared/settings';
import { NEW_TAB } from '@/ui/button';
import styles from './site-footer.module.css';

const { instagram, facebook, linkedin } = settings.links;

const NETWORKS = [
  {
    name: 'Instagram',
    href: instagram,
    drawing:
      'M8.5 3.5h7a5 5 0 0 1 5 5v7a5 5 0 0 1-5 5h-7a5 5 0 0 1-5-5v-7a5 5 0 0 1 5-5zM8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M16.7 7.3h.1',
  },
  { name: 'Facebook', href: facebook, drawing: 'M11 21V8a4 4 0 0 1 4-4h2M7 11.5h9' },
  {
    name: 'LinkedIn',
    href: linkedin,
    drawing: 'M5.5 10v9m0-13.5v.1M11 19v-9m0 4a4 4 0 0 1 8 0v5',
  },
].filter(({ href }) => href);

export const SocialLinks = () => (
  <div className={styles.social}>
    {NETWORKS.map(({ name, href, drawing }) => (
      <a key={name} href={href} aria-label={name} {...NEW_TAB}>
        <svg viewBox="0 0 24 24" aria-hidden>
          <path d={drawing} />
        </svg>
      </a>
    ))}
  </div>
);
