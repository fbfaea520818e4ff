import { COMPANY, LEGAL_LINKS, SSN } from '@/content/frame';
import { telephoneLink } from '@/lib/telephone-link';
import { RightsLinks } from './consumer-rights';
import styles from './site-footer.module.css';

// The regulator's own artwork, which is not ours to ship: it shows once the owner adds the file.
const [SSN_LOGO] = Object.values(
  import.meta.glob<string>('@/content/media/ssn-logo.{svg,png}', {
    eager: true,
    import: 'default',
  }),
);

const anchor = ({ label, href }: { label: string; href: string }) =>
  href && (
    <a key={label} href={href}>
      {label}
    </a>
  );

export const LegalNotices = () => (
  <div lang="es-AR" className={styles.legal}>
    <div className={styles.rights}>
      <RightsLinks />
    </div>
    <div className={styles.consumer}>{LEGAL_LINKS.map(anchor)}</div>
    <div className={styles.regulator}>
      <p>
        {SSN_LOGO && <img src={SSN_LOGO} alt="" width={160} height={48} loading="lazy" />}
        <strong>{SSN.name}</strong>
        {SSN.role}: <a href={telephoneLink(SSN.phone)}>{SSN.phone}</a> ·{' '}
        <a href={`https://${SSN.site}`}>{SSN.site}</a>
      </p>
      <p>{SSN.notice}</p>
    </div>
    <p className={styles.company}>
      {COMPANY.map((part) => (
        <span key={part}>{part} </span>
      ))}
    </p>
  </div>
);
