import type { ReactNode } from 'react';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import styles from './business.module.css';

interface FigureCardProps {
  title: string;
  answer: string;
  /** How it is counted. */
  note: ReactNode;
  className?: string;
  children: ReactNode;
}

export const FigureCard = ({ title, answer, note, className, children }: FigureCardProps) => (
  <Card title={title} className={className}>
    <p className={styles.answer}>{answer}</p>
    {children}
    <Muted small>{note}</Muted>
  </Card>
);
