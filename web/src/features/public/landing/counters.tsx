import { useEffect, useRef, useState } from 'react';
import { COUNTERS } from '@/content/samples';
import { Badge } from '@/ui/badge';
import { useReducedMotion } from '@/ui/site/use-reduced-motion';
import styles from './about.module.css';

const TICK_MS = 10;
const TICKS = 150;

const format = (value: number) => Math.round(value).toLocaleString('es-AR');

/** The figures are whole in the HTML, and count up once, when they first come into view. */
export function Counters() {
  const ref = useRef<HTMLDListElement>(null);
  const isCalm = useReducedMotion();
  const [tick, setTick] = useState(TICKS);
  const isCounting = tick < TICKS;

  useEffect(() => {
    if (isCalm || !ref.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      setTick(0);
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [isCalm]);

  useEffect(() => {
    if (!isCounting) return;
    const timer = setInterval(() => setTick((last) => Math.min(last + 1, TICKS)), TICK_MS);
    return () => clearInterval(timer);
  }, [isCounting]);

  return (
    <div>
      <dl ref={ref} className={styles.counters}>
        {COUNTERS.items.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <span aria-hidden>{format((value * tick) / TICKS)}</span>
              <span className="visually-hidden">{format(value)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {COUNTERS.isSample && <Badge>{COUNTERS.sampleLabel}</Badge>}
    </div>
  );
}
