import type { ReactNode } from 'react';
import styles from './description-list.module.css';

interface DescriptionListProps {
  items: readonly { term: string; value: ReactNode; action?: ReactNode }[];
  layout?: 'rows' | 'tight' | 'grid';
}

export function DescriptionList({ items, layout = 'rows' }: DescriptionListProps) {
  return (
    <dl className={styles[layout]}>
      {items.map(({ term, value, action }) => (
        <div key={term} className={action ? styles.withAction : styles.item}>
          <dt className={styles.term}>{term}</dt>
          <dd className={styles.value}>{value}</dd>
          {action && <dd className={styles.action}>{action}</dd>}
        </div>
      ))}
    </dl>
  );
}
