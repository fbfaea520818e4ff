import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { settings } from '@cobijo/domain/shared/settings';
import { Link } from 'react-router-dom';
import type { FrameTexts } from '@/content/frame';
import { anchors, paths } from '@/lib/paths';
import { telephoneLink } from '@/lib/telephone-link';
import { NEW_TAB } from '@/ui/button';
import { Container } from '@/ui/layout';
import { Logo } from '@/ui/logo';
import { LegalNotices } from './legal-notices';
import styles from './site-footer.module.css';
import { SocialLinks } from './social-links';

const { company, emails, links } = settings;

const PAGES = ['telemedicine', 'faqs', 'terms', 'privacy', 'producers'] as const;

export const SiteFooter = ({ texts }: { texts: FrameTexts }) => (
  <footer id={anchors.contact} className={styles.footer}>
    <Container className={styles.columns}>
      <div className={styles.brand}>
        <Logo tone="light" />
        <p>{texts.tagline}</p>
        <SocialLinks />
      </div>
      <div className={styles.contact}>
        <h2>{texts.contact}</h2>
        <a href={`mailto:${emails.support}`}>{emails.support}</a>
        {company.phone && <a href={telephoneLink(company.phone)}>{company.phone}</a>}
        {links.chat && (
          <a href={links.chat} {...NEW_TAB}>
            {texts.chat}
          </a>
        )}
        <p lang="es-AR">{company.supportHours}</p>
      </div>
      <div>
        <h2>{texts.plans}</h2>
        {ALL_PLANS.map((plan) => (
          <Link key={plan.id} to={paths.plan(plan)}>
            {plan.title}
          </Link>
        ))}
      </div>
      <div>
        <h2>{texts.information}</h2>
        {PAGES.map((page) => (
          <Link key={page} to={paths[page]}>
            {texts[page]}
          </Link>
        ))}
      </div>
    </Container>
    <Container>
      <LegalNotices />
    </Container>
  </footer>
);
