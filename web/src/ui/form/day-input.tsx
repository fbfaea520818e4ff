import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { readTypedDay, type TypedDayError } from '@cobijo/domain/shared/calendar/typed-day';
import { CalendarDays } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { Input, type InputProps } from './controls';
import styles from './field.module.css';

const MESSAGES: Partial<Record<TypedDayError, string>> = {
  format: 'Escriba día, mes y año, como 21/03/1985',
  'short-year': 'Escriba el año con cuatro cifras, como 21/03/1985',
  'no-such-day': 'Esa fecha no existe. Escriba primero el día y después el mes',
};

function valueOf(typed: string) {
  const day = readTypedDay(typed);
  return day.ok ? day.value : typed;
}

export type DayInputProps = Omit<InputProps, 'value' | 'onChange'> & {
  /** A `Day` once the text reads as one, and the text itself until then. */
  value: string;
  onChange: (value: string) => void;
  /** For a day near today. It offers the days from `min` to `max`. */
  hasCalendar?: boolean;
};

// A phone opens its calendar at any tap on the input. A desktop browser has to be asked.
function openCalendar({ currentTarget }: MouseEvent<HTMLInputElement>) {
  if (typeof currentTarget.showPicker === 'function') currentTarget.showPicker();
}

/** The browser's own input, unseen over an icon. Keyboards and screen readers have the text. */
const Calendar = ({
  onChange,
  ...input
}: Pick<DayInputProps, 'value' | 'onChange' | 'min' | 'max'>) => (
  <>
    <CalendarDays size={20} />
    <input
      {...input}
      type="date"
      className={styles.calendar}
      aria-hidden
      tabIndex={-1}
      onClick={openCalendar}
      onChange={({ target }) => onChange(target.value)}
    />
  </>
);

/** Typed and shown day first, since a date input orders its parts by the browser's language. */
export function DayInput(props: DayInputProps) {
  const { value, onChange, onBlur, error, hasCalendar, min, max, ...input } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const day = readTypedDay(value);
  const settled = day.ok ? formatDay(day.value) : value;
  return (
    <Input
      placeholder="DD/MM/AAAA"
      inputMode="numeric"
      autoComplete="off"
      value={typed !== null && valueOf(typed) === value ? typed : settled}
      error={error && ((day.ok ? null : MESSAGES[day.error]) ?? error)}
      adornment={
        hasCalendar &&
        !input.disabled && (
          <Calendar value={day.ok ? day.value : ''} min={min} max={max} onChange={onChange} />
        )
      }
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(valueOf(target.value));
      }}
      onBlur={(event) => {
        setTyped(null);
        onBlur?.(event);
      }}
      {...input}
    />
  );
}
