import { object, string } from 'yup';
import { readDay, type Day } from '../calendar/days';
import { formatDay } from '../calendar/format';
import type { Reading } from '../reading';

export const REQUIRED = 'Este campo es obligatorio';
const NOT_AN_OPTION = 'Elija una de las opciones';

const anyText = <Value extends string>() =>
  string<Value>().typeError('Este dato debe ser un texto');

// Pasted text brings invisible characters, and Macs write an accent as a letter of its own.
const tidy = (text: string) =>
  text
    .replace(/(?!\s)[\p{Cc}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();

const whenText = (change: (text: string) => string) => (value: unknown) =>
  typeof value === 'string' ? change(value) : value;

/** Text that stands for something, such as a month, and keeps that type in the parsed input. */
export const textOf = <Value extends string>(max: number) =>
  anyText<Value>().transform(whenText(tidy)).max(max, `Use hasta ${max} caracteres`);

export const optionalText = (max: number) => textOf<string>(max);

export const text = (max: number) => optionalText(max).required(REQUIRED);

/** Text that `read` turns into its canonical form, or refuses with the message for the cause. */
export function readable<Value extends string, Cause extends string>(
  read: (typed: string) => Reading<Value, Cause>,
  explain: (cause: Cause, typed: string) => string,
) {
  return textOf<Value>(64)
    .transform(
      whenText((typed) => {
        const reading = read(typed);
        return reading.ok ? reading.value : typed;
      }),
    )
    .test('readable', (typed, { createError }) => {
      if (!typed) return true;
      const reading = read(typed);
      return reading.ok || createError({ message: explain(reading.error, typed) });
    });
}

export const day = () => readable(readDay, () => 'Formato de fecha incorrecto');

export const dayWithin = ({ min, max }: { min: Day; max: Day }) =>
  day().test('within', (value, { createError }) => {
    if (!value || !readDay(value).ok) return true;
    if (value > max) return createError({ message: 'La fecha no puede ser futura' });
    return (
      value >= min ||
      createError({ message: `La fecha no puede ser anterior al ${formatDay(min)}` })
    );
  });

export const oneOf = <Value extends string>(values: readonly Value[], message = NOT_AN_OPTION) =>
  string<Value>().typeError(message).required(REQUIRED).oneOf(values, message);

/** Safe to place in a Firestore or Storage path. */
export const ID_PATTERN = /^(?!__)[\w-]{1,128}$/;
export const optionalId = () =>
  anyText<string>().matches(ID_PATTERN, 'El identificador no es válido');
export const id = () => optionalId().required(REQUIRED);

export const email = () =>
  text(254)
    .transform(whenText((typed) => typed.toLowerCase()))
    .matches(/^(?!\.|.*\.[.@])[\w.!#$%&'*+/=?^`{|}~-]+@(?:[a-z\d-]+\.)+[a-z]{2,}$/, {
      message: 'Escriba un correo válido, como nombre@ejemplo.com',
      excludeEmptyString: true,
    });

export const MIN_PASSWORD_LENGTH = 8;

export const password = () =>
  anyText<string>()
    .required(REQUIRED)
    .min(MIN_PASSWORD_LENGTH, `Use al menos ${MIN_PASSWORD_LENGTH} caracteres`)
    .max(128, 'Use hasta 128 caracteres');

/** The secret in a mailed link. One that is missing is answered like one that is wrong. */
export const linkToken = () => optionalText(300).default('');

/** For an operation that takes nothing. */
export const noInput = () => object({});
