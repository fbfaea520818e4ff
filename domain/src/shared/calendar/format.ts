import { monthOf, wallClockAt, type Day, type Instant, type Month } from './days';

// Days are cut as text and never pass through a Date, so no time zone can shift them.

export const MONTH_NAMES = [
  'enero',
  'febrero',
  'marzo',
  'abril',
  'mayo',
  'junio',
  'julio',
  'agosto',
  'septiembre',
  'octubre',
  'noviembre',
  'diciembre',
] as const;

/** 01/03/1985 */
export const formatDay = (day: Day) => day.split('-').reverse().join('/');

/** marzo de 1985 */
export const formatMonth = (month: Month) =>
  `${MONTH_NAMES[Number(month.slice(5, 7)) - 1] ?? ''} de ${month.slice(0, 4)}`;

/** 1 de marzo de 1985 */
export const formatLongDay = (day: Day) =>
  `${Number(day.slice(8))} de ${formatMonth(monthOf(day))}`;

/** 01/03/1985 15:00, in Buenos Aires. */
export function formatInstant(instant: Instant): string {
  const { day, time } = wallClockAt(instant);
  return `${formatDay(day)} ${time}`;
}
