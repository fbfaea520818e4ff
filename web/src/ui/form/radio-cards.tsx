import { useId, type ReactNode } from 'react';
import { cx } from '../cx';
import { FieldError } from './field-frame';
import field from './field.module.css';
import styles from './radio-cards.module.css';

export interface RadioCardsProps<Value extends string> {
  name: string;
  label: string;
  value: Value | null;
  onChange: (value: Value) => void;
  options: readonly {
    value: Value;
    label: ReactNode;
    description?: ReactNode;
    aside?: ReactNode;
    disabled?: boolean;
  }[];
  error?: string;
  /**
   * `pair` sets two short options side by side, and leaves the label to screen readers. `switch` shows
   * the label, and gives each option the width of its words.
   */
  layout?: 'compact' | 'pair' | 'switch';
}

export function RadioCards<Value extends string>(props: RadioCardsProps<Value>) {
  const { name, label, value, onChange, options, error, layout } = props;
  const errorId = useId();
  return (
    <fieldset role="radiogroup" aria-invalid={Boolean(error)} aria-describedby={error && errorId}>
      <legend className={layout === 'pair' ? 'visually-hidden' : field.label}>{label}</legend>
      <div className={cx(styles.cards, layout && styles[layout])}>
        {options.map((option) => (
          <label key={option.value} className={styles.card}>
            <input
              type="radio"
              name={name}
              value={option.value}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className={styles.text}>
              <strong>{option.label}</strong>
              {option.description && <span className={field.hint}>{option.description}</span>}
            </span>
            {option.aside && <span className={styles.aside}>{option.aside}</span>}
          </label>
        ))}
        <FieldError id={errorId} error={error} />
      </div>
    </fieldset>
  );
}
