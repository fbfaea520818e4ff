import { useId, type ReactNode } from 'react';
import styles from './options.module.css';

/** A titled part of what a buyer reads before paying. */
export function Part({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <section className={styles.part} aria-labelledby={titleId}>
      <h3 id={titleId}>{title}</h3>
      {children}
    </section>
  );
}
