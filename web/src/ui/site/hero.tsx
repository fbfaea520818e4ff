import { ArrowRight, type LucideIcon } from 'lucide-react';
import { ButtonAnchor, ButtonLink } from '../button';
import { Container } from '../layout';
import { LoopingVideo, type LoopingVideoProps } from './looping-video';
import styles from './hero.module.css';

interface HeroProps {
  id?: string;
  eyebrow: string;
  heading: string;
  headingEnd: string;
  lead: string;
  action: string;
  to: string;
  secondAction: string;
  secondHref: string;
  note: string;
  noteIcon: LucideIcon;
  film: LoopingVideoProps;
}

export const Hero = ({ noteIcon: NoteIcon, ...hero }: HeroProps) => (
  <section id={hero.id} className={styles.hero}>
    <Container className={styles.columns}>
      <div className={styles.words}>
        <p className={styles.eyebrow}>{hero.eyebrow}</p>
        <h1>
          {hero.heading} <span>{hero.headingEnd}</span>
        </h1>
        <p className={styles.lead}>{hero.lead}</p>
        <div className={styles.actions}>
          <ButtonLink to={hero.to} size="lg" variant="light" iconAfter={ArrowRight}>
            {hero.action}
          </ButtonLink>
          <ButtonAnchor href={hero.secondHref} external size="lg" className={styles.second}>
            {hero.secondAction}
          </ButtonAnchor>
        </div>
        <p className={styles.note}>
          <NoteIcon size={18} />
          {hero.note}
        </p>
      </div>
      <LoopingVideo {...hero.film} />
    </Container>
  </section>
);
