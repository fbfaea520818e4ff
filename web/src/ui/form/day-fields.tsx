import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { useFormikContext } from 'formik';
import { DayInput, type DayInputProps } from './day-input';
import { useBoundField } from './use-bound-field';

type DayFieldProps = Omit<DayInputProps, 'value' | 'onChange'> & { name: string };

export function TypedDayField(props: DayFieldProps) {
  const { setFieldValue } = useFormikContext();
  return (
    <DayInput
      aria-required={!props.optional}
      hint={!props.readOnly && 'Con o sin barras'}
      {...useBoundField(props.name)}
      onChange={(value) => void setFieldValue(props.name, value)}
      {...props}
    />
  );
}

export const BirthDateField = (props: Omit<DayFieldProps, 'label' | 'name'>) => (
  <TypedDayField name="birthDate" label="Fecha de nacimiento" {...props} />
);

/** A day near today, which can also be picked from a calendar. */
export const DateField = (props: DayFieldProps) => (
  <TypedDayField hasCalendar hint={undefined} {...props} />
);

/** The same for a member, who seldom enters one, so it is spelled out too. */
export function RecentDayField({ hint, ...props }: DayFieldProps & { hint?: string }) {
  const day = readDay(useBoundField(props.name).value);
  const chosen = day.ok && `Eligió el ${formatLongDay(day.value)}.`;
  return <DateField {...props} hint={[hint, chosen].filter(Boolean).join(' ')} />;
}
