import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stack } from '@/ui/layout';
import styles from './accounting.module.css';

interface StepProps {
  number: number;
  title: string;
  state: 'done' | 'now' | 'later';
  children: ReactNode;
}

export const Step = ({ number, title, state, children }: StepProps) => (
  <li className={styles.step} data-state={state}>
    <span className={styles.number} aria-hidden>
      {state === 'done' ? <Check size={18} /> : number}
    </span>
    <Stack gap={2}>
      <h2>
        {title}
        {state === 'done' && <span className="visually-hidden"> (hecho)</span>}
      </h2>
      {children}
    </Stack>
  </li>
);
