import { settings } from '@cobijo/domain/shared/settings';
import { ArrowRight, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRODUCTS } from '@/content/catalogue';
import { FEATURES } from '@/content/features';
import { HERO, HOME, SERVICES } from '@/content/home';
import { anchors, paths } from '@/lib/paths';
import { ButtonLink } from '@/ui/button';
import { Main } from '@/ui/main';
import { SectionHeading } from '@/ui/section-heading';
import { FeatureGrid } from '@/shared/site/feature-grid';
import { Hero } from '@/ui/site/hero';
import { Questions } from '@/shared/site/questions';
import { Section } from '@/ui/site/section';
import { About } from './about';
import { AppPromotion } from './app-promotion';
import { Highlights } from './highlights';
import { HowItWorks } from './how-it-works';
import styles from './landing-page.module.css';

export const LandingPage = ({ plans }: { plans: ReactNode }) => (
  <Main title={HOME.title}>
    <Hero
      {...HERO}
      to={paths.products}
      secondHref={settings.links.scheduling}
      noteIcon={ShieldCheck}
    />
    <Highlights />
    <Section label={SERVICES.eyebrow} tone="white">
      <SectionHeading {...SERVICES} />
      <FeatureGrid texts={FEATURES} />
      <p className={styles.more}>
        <ButtonLink to={paths.telemedicine} variant="secondary" iconAfter={ArrowRight}>
          {SERVICES.action}
        </ButtonLink>
      </p>
    </Section>
    <Section id={anchors.products} label={PRODUCTS.eyebrow}>
      <SectionHeading {...PRODUCTS} />
      {plans}
    </Section>
    <HowItWorks />
    <About />
    <AppPromotion />
    <Questions />
  </Main>
);
