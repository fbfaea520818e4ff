import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '@/ui/cx';
import styles from './verification.module.css';

interface ResultPanelProps {
  /** Green and red are kept for a verdict, so that no other outcome is taken for one. */
  tone: 'covered' | 'uncovered' | 'undecided';
  icon: LucideIcon;
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

export const ResultPanel = ({ tone, icon: Icon, title, lead, children }: ResultPanelProps) => (
  <div className={styles.outcome}>
    <div className={cx(styles.banner, styles[tone])}>
      <span className={styles.mark}>
        <Icon size={40} strokeWidth={tone === 'undecided' ? 2 : 3} />
      </span>
      <h1>{title}</h1>
      <p>{lead}</p>
    </div>
    <div className={styles.details}>{children}</div>
  </div>
);
