import { reject, type Reading } from '../reading';
import { readDay, type Day } from './days';

export type TypedDayError = 'empty' | 'format' | 'short-year' | 'no-such-day';

const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<date>\d{1,2})$/;
const DAY_FIRST = /^(?<date>\d{1,2})[-/., ]+(?<month>\d{1,2})[-/., ]+(?<year>\d{4}|\d{2})$/;
const DIGITS_ONLY = /^(?<date>\d{2})(?<month>\d{2})(?<year>\d{4}|\d{2})$/;
// A phone's number pad has no slash, so one that is deleted cannot be typed again.
const ONE_SLASH = /^(?<date>\d{2})\/?(?<month>\d{2})\/?(?<year>\d{4})$/;
const FORMS = [YEAR_FIRST, DAY_FIRST, DIGITS_ONLY, ONE_SLASH];

/** Reads a day as Argentines type it, or as a browser fills it in. It never guesses a century. */
export function readTypedDay(typed: string): Reading<Day, TypedDayError> {
  const text = typed.trim();
  if (text === '') return reject('empty');
  const { year, month, date } = FORMS.find((form) => form.test(text))?.exec(text)?.groups ?? {};
  if (!year || !month || !date) return reject('format');
  if (year.length === 2) return reject('short-year');
  const day = readDay(`${year}-${month}-${date}`);
  return day.ok ? day : reject('no-such-day');
}
