import { Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { TESTIMONIALS } from '@/content/samples';
import { Badge } from '@/ui/badge';
import { IconButton } from '@/ui/button';
import { useReducedMotion } from '@/ui/site/use-reduced-motion';
import styles from './testimonials.module.css';

const TURN_MS = 5000;

const PORTRAITS = import.meta.glob<string>('./portrait-*', {
  base: '../../content/art',
  eager: true,
  import: 'default',
});

const { heading, items, isSample, sampleLabel, controls } = TESTIMONIALS;

export function Testimonials() {
  const isCalm = useReducedMotion();
  const [current, setCurrent] = useState(0);
  const [wantsTurning, setWantsTurning] = useState<boolean>();
  const [isPointedAt, setPointedAt] = useState(false);
  const isTurning = wantsTurning ?? !isCalm;

  useEffect(() => {
    if (!isTurning || isPointedAt) return;
    const timer = setInterval(() => setCurrent((last) => (last + 1) % items.length), TURN_MS);
    return () => clearInterval(timer);
  }, [isTurning, isPointedAt]);

  function show(index: number) {
    setCurrent(index);
    setWantsTurning(false);
  }

  return (
    <section aria-label={heading} aria-roledescription="carrusel" className={styles.carousel}>
      <div className={styles.heading}>
        <h3>{heading}</h3>
        {isSample && <Badge>{sampleLabel}</Badge>}
      </div>
      <div
        className={styles.slides}
        aria-live={isTurning ? 'off' : 'polite'}
        onPointerEnter={() => setPointedAt(true)}
        onPointerLeave={() => setPointedAt(false)}
      >
        {items.map(({ quote, author, portrait }, index) => (
          <figure key={quote} aria-hidden={index !== current}>
            <blockquote>“{quote}”</blockquote>
            <figcaption>
              {PORTRAITS[`./${portrait}`] && (
                <img
                  src={PORTRAITS[`./${portrait}`]}
                  alt=""
                  width={48}
                  height={48}
                  loading="lazy"
                />
              )}
              {author}
            </figcaption>
          </figure>
        ))}
      </div>
      <div className={styles.controls}>
        <IconButton
          variant="light"
          icon={isTurning ? Pause : Play}
          label={isTurning ? controls.pause : controls.play}
          onClick={() => setWantsTurning(!isTurning)}
        />
        {items.map(({ quote }, index) => (
          <button
            key={quote}
            type="button"
            className={styles.dot}
            aria-label={`${controls.show} ${index + 1}`}
            aria-current={index === current}
            onClick={() => show(index)}
          />
        ))}
      </div>
    </section>
  );
}
