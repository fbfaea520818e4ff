import { ArrowLeft } from 'lucide-react';
import { ButtonLink } from '@/ui/button';
import styles from './options.module.css';

/** The way back shares the title's row, which leaves a phone's first screen to the payment. */
export const StepHeading = ({ title, backTo }: { title: string; backTo: string }) => (
  <div className={styles.heading}>
    <ButtonLink to={backTo} variant="ghost" icon={ArrowLeft} aria-label="Volver" />
    <h1>{title}</h1>
  </div>
);
