import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { readTypedDay, type TypedDayError } from '@cobijo/domain/shared/calendar/typed-day';
import { useFormikContext } from 'formik';
import { useState } from 'react';
import { Input, type InputProps } from './controls';
import { DateField } from './fields';
import { useBoundField } from './use-bound-field';

const MESSAGES: Partial<Record<TypedDayError, string>> = {
  format: 'Escriba día, mes y año, como 21/03/1985',
  'short-year': 'Escriba el año con cuatro cifras, como 21/03/1985',
  'no-such-day': 'Esa fecha no existe. Escriba primero el día y después el mes',
};

type DayFieldProps = InputProps & { name: string };

function valueOf(typed: string) {
  const day = readTypedDay(typed);
  return day.ok ? day.value : typed;
}

/**
 * Typed day first, since a date input orders its parts by the phone's language. The form's value
 * is a `Day` once the text reads as one, and the text itself until then.
 */
export function TypedDayField(props: DayFieldProps) {
  const { name, value, error, onBlur } = useBoundField(props.name);
  const { setFieldValue } = useFormikContext();
  const [typed, setTyped] = useState<string | null>(null);
  const day = readTypedDay(value);
  const settled = day.ok ? formatDay(day.value) : value;
  return (
    <Input
      aria-required
      placeholder="DD/MM/AAAA"
      hint={!props.readOnly && 'Con o sin barras'}
      inputMode="numeric"
      value={typed !== null && valueOf(typed) === value ? typed : settled}
      error={error && ((day.ok ? null : MESSAGES[day.error]) ?? error)}
      onChange={({ target }) => {
        setTyped(target.value);
        void setFieldValue(name, valueOf(target.value));
      }}
      onBlur={(event) => {
        setTyped(null);
        onBlur(event);
      }}
      {...props}
    />
  );
}

export const BirthDateField = (props: Omit<InputProps, 'label' | 'name'>) => (
  <TypedDayField name="birthDate" label="Fecha de nacimiento" {...props} />
);

/** A recent day, picked from the browser's calendar. That may put the month first, so it is spelled out. */
export function RecentDayField({ hint, ...props }: DayFieldProps & { hint?: string }) {
  const day = readDay(useBoundField(props.name).value);
  const chosen = day.ok && `Eligió el ${formatLongDay(day.value)}.`;
  return <DateField {...props} hint={[hint, chosen].filter(Boolean).join(' ')} />;
}
