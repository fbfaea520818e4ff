import { HOW_IT_WORKS } from '@/content/home';
import { SectionHeading } from '@/ui/section-heading';
import { Section } from '@/ui/site/section';
import styles from './how-it-works.module.css';

export const HowItWorks = () => (
  <Section label={HOW_IT_WORKS.eyebrow} tone="dark">
    <SectionHeading {...HOW_IT_WORKS} />
    <ol className={styles.steps}>
      {HOW_IT_WORKS.steps.map(({ title, text }) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  </Section>
);
