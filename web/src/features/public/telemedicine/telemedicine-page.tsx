import { FileLock, Scale, Siren, UserCheck } from 'lucide-react';
import { useEffect } from 'react';
import { SPANISH, type TelemedicineTexts } from '@/content/telemedicine';
import { consultationLink } from '@/lib/consultation-link';
import { anchors, paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Main } from '@/ui/main';
import { SectionHeading } from '@/ui/section-heading';
import { FeatureGrid } from '@/shared/site/feature-grid';
import { Hero } from '@/ui/site/hero';
import { Section } from '@/ui/site/section';
import styles from './telemedicine-page.module.css';

const POINT_ICONS = [UserCheck, FileLock, Scale];

export function TelemedicinePage({ texts }: { texts: TelemedicineTexts }) {
  const { tag, services, security, frame } = texts;
  useEffect(() => {
    document.documentElement.lang = tag;
    return () => {
      document.documentElement.lang = SPANISH.tag;
    };
  }, [tag]);

  return (
    <Main title={texts.title}>
      <Hero {...texts.hero} to={paths.allPlans} secondHref={consultationLink()} noteIcon={Siren} />
      <Section id={anchors.telemedicine} label={services.eyebrow}>
        <SectionHeading {...services} />
        <FeatureGrid texts={texts.features} />
      </Section>
      <Section id={anchors.security} label={security.eyebrow} tone="white" className={styles.split}>
        <div className={styles.words}>
          <SectionHeading align="start" {...security} />
          <ButtonLink to={paths.privacy} variant="secondary">
            {frame.privacy}
          </ButtonLink>
        </div>
        <ul className={styles.points}>
          {security.points.map(({ title, text }, index) => {
            const Icon = POINT_ICONS[index] ?? FileLock;
            return (
              <li key={title}>
                <Icon />
                <div>
                  <h3>{title}</h3>
                  <p>{text}</p>
                </div>
              </li>
            );
          })}
        </ul>
      </Section>
    </Main>
  );
}
