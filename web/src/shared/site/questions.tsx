import { settings } from '@cobijo/domain/shared/settings';
import { Link } from 'react-router-dom';
import { FAQS } from '@/content/faqs';
import { anchors, paths } from '@/lib/paths';
import { ButtonAnchor } from '@/ui/button';
import { SectionHeading } from '@/ui/section-heading';
import styles from './questions.module.css';
import { Section } from '@/ui/site/section';

/** Native disclosures, so they open without the page's script. Sharing a name keeps one open. */
export const Questions = ({ heading }: { heading?: 'h1' }) => (
  <Section id={anchors.faqs} label={FAQS.eyebrow} className={styles.columns}>
    <SectionHeading as={heading} align="start" {...FAQS} />
    <div className={styles.questions}>
      {FAQS.items.map(({ question, answer }, index) => (
        <details key={question} name="faq" open={index === 0}>
          <summary>{question}</summary>
          <p>{answer}</p>
        </details>
      ))}
    </div>
    <div className={styles.help}>
      <strong>{FAQS.help.title}</strong>
      <ButtonAnchor href={settings.links.chat} external variant="secondary">
        {FAQS.help.chat}
      </ButtonAnchor>
      <Link to={paths.terms}>{FAQS.help.terms}</Link>
    </div>
  </Section>
);
