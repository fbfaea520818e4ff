import { useFormikContext } from 'formik';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Card } from '@/ui/card';
import { cx } from '@/ui/cx';
import styles from './form-part.module.css';

interface FormPartProps {
  number: number;
  title: string;
  /** The number turns into a tick once these are filled in and right. */
  fields: string[];
  children: ReactNode;
}

/** One short group of a long form, on a card of its own. */
export function FormPart({ number, title, fields, children }: FormPartProps) {
  const { values, errors } = useFormikContext<Record<string, unknown>>();
  const titleId = useId();
  const isDone = fields.every((name) => values[name] && !errors[name]);
  return (
    <div role="group" aria-labelledby={titleId}>
      <Card>
        <h2 id={titleId} className={styles.title}>
          <span aria-hidden className={cx(styles.number, isDone && styles.done)}>
            {isDone ? <Check size={18} /> : number}
          </span>
          {title}
        </h2>
        {children}
      </Card>
    </div>
  );
}

/** Two short fields that share a row even on a phone. */
export const FieldPair = ({ children }: { children: ReactNode }) => (
  <div className={styles.pair}>{children}</div>
);
