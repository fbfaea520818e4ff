import type { ReactNode } from 'react';
import { TableHead } from './table-head';
import styles from './table.module.css';

interface TableProps {
  label: string;
  headings: readonly string[];
  /** Rows that begin with a `th`. On a phone each `td` is named by its `data-label`. */
  children: ReactNode;
}

export const Table = ({ label, headings, children }: TableProps) => (
  <div className={styles.frame}>
    <table className={styles.table} aria-label={label}>
      <TableHead headings={headings} />
      <tbody>{children}</tbody>
    </table>
  </div>
);
