import type { Rate } from './money';
import { readMoney } from './read-money';
import { accept, reject, type Reading } from './reading';
import { invalidField } from './refusal';
import { text } from './schema/fields';

/** 100 %, in the hundredths of a percent that rates are kept in. */
export const WHOLE_RATE: Rate = 10_000;

/** 12,5 */
export const rateDigits = (rate: Rate) => String(rate / 100).replace('.', ',');

/** 12,5 %. The space does not break. */
export const formatRate = (rate: Rate) => `${rateDigits(rate)}\u00a0%`;

/** A percentage with up to two decimals, in hundredths. */
function readRate(typed: string): Reading<Rate, 'format'> {
  const digits = typed.replace(/\s*%\s*$/, '').trim();
  const reading = readMoney(digits);
  const isValid = reading.ok && /^\d[\d.,]*$/.test(digits) && reading.value <= WHOLE_RATE;
  // Written like money, a percentage has as many hundredths as that money has centavos.
  return isValid ? accept<number>(reading.value) : reject('format');
}

const NO_RATE = 'Escriba un porcentaje entre 0 y 100, con hasta dos decimales, como 12,5';

export function rateOf(typed: string): Rate {
  const reading = readRate(typed);
  if (!reading.ok) throw invalidField('rate', NO_RATE);
  return reading.value;
}

/** The input field for a typed percentage. */
export const rate = () => text(16).test('rate', NO_RATE, (typed) => !typed || readRate(typed).ok);
