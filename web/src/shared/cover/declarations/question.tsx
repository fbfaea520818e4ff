import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { MAX_DETAIL_LENGTH } from '@cobijo/domain/cover/declarations/answers';
import { useId } from 'react';
import { FieldError } from '@/ui/form/field-frame';
import { TextAreaField } from '@/ui/form/fields';
import { useBoundField } from '@/ui/form/use-bound-field';
import styles from './declaration.module.css';

const OPTIONS = [
  ['yes', 'Sí'],
  ['no', 'No'],
] as const;

export function Question({ id, text, number }: { id: string; text: string; number: number }) {
  const { name, value, error, onChange } = useBoundField(`questions.${id}.answer`);
  const errorId = useId();
  return (
    <li className={styles.question}>
      <fieldset role="radiogroup" aria-invalid={Boolean(error)} aria-describedby={error && errorId}>
        <legend>
          {number}. {text}
        </legend>
        <div className={styles.options}>
          {OPTIONS.map(([option, label]) => (
            <label key={option} className={styles.option}>
              <input
                type="radio"
                name={name}
                value={option}
                checked={option === value}
                autoComplete="off"
                onChange={onChange}
              />
              {label}
            </label>
          ))}
        </div>
        <FieldError id={errorId} error={error} />
      </fieldset>
      {value === 'yes' && (
        <TextAreaField
          name={`questions.${id}.detail`}
          label={`Detalle de la pregunta ${number}`}
          hint={`${DECLARATION_FORM.detailHint} Hasta ${MAX_DETAIL_LENGTH} caracteres.`}
          autoComplete="off"
          spellCheck={false}
        />
      )}
    </li>
  );
}
