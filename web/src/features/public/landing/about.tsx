import couple from '@/content/art/couple.svg';
import { ABOUT } from '@/content/home';
import { anchors } from '@/lib/paths';
import { SectionHeading } from '@/ui/section-heading';
import { Section } from '@/ui/site/section';
import styles from './about.module.css';
import { Counters } from './counters';
import { Testimonials } from './testimonials';

export const About = () => (
  <Section id={anchors.about} label={ABOUT.eyebrow} tone="white">
    <div className={styles.about}>
      <div className={styles.words}>
        <SectionHeading align="start" {...ABOUT} />
        <Counters />
      </div>
      <img src={couple} alt="" width={520} height={500} loading="lazy" />
    </div>
    <Testimonials />
  </Section>
);
