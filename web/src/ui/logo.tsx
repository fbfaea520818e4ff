import { settings } from '@cobijo/domain/shared/settings';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { cx } from './cx';
import styles from './logo.module.css';

const [name, ...descriptor] = settings.brand.split(' ');

/** An arch with someone under it: "cobijo" means shelter. */
export const Logo = ({ tone }: { tone?: 'light' }) => (
  <span className={cx(styles.logo, tone && styles.light)}>
    <svg viewBox="0 0 32 32" aria-hidden>
      <path
        d="M5 27V16a11 11 0 0 1 22 0v11"
        fill="none"
        stroke="currentColor"
        strokeWidth="5.5"
        strokeLinecap="round"
      />
      <circle cx="16" cy="21" r="4.75" className={styles.dot} />
    </svg>
    <span>
      <b>{name}</b> {descriptor.join(' ')}
    </span>
  </span>
);

export const LogoLink = ({ tone, to = paths.home }: { tone?: 'light'; to?: string }) => (
  <Link to={to} className={styles.link} aria-label={`${settings.brand}, inicio`}>
    <Logo tone={tone} />
  </Link>
);
