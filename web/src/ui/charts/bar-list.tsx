import type { ReactNode } from 'react';
import { cx } from '../cx';
import styles from './charts.module.css';

export interface Bar {
  key: string;
  name: ReactNode;
  value: number;
  /** The value as it is read. */
  figure: string;
  detail?: string;
  /** Draws it in the second colour. The words must say why. */
  isMarked?: boolean;
}

/** A few values side by side. Each is written out, so the bars only help the eye. */
export function BarList({ label, bars }: { label: string; bars: Bar[] }) {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <ul className={styles.bars} aria-label={label}>
      {bars.map(({ key, name, value, figure, detail, isMarked }) => (
        <li key={key}>
          <span>
            {name} {detail && <small>({detail})</small>}
          </span>{' '}
          <strong>{figure}</strong>
          <svg aria-hidden width="100%" height={8} className={styles.track}>
            <rect
              className={cx(isMarked ? styles.second : styles.first)}
              width={`${(100 * Math.max(value, 0)) / longest}%`}
              height={8}
              rx={4}
            />
          </svg>
        </li>
      ))}
    </ul>
  );
}
