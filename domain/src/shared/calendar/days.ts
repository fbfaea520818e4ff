import { accept, reject, type Reading } from '../reading';
import type { Unit } from '../unit';

/** A calendar day in Buenos Aires, `YYYY-MM-DD`. Days compare correctly as strings. */
export type Day = string & Unit<'day'>;
/** `YYYY-MM`. */
export type Month = string & Unit<'month'>;
/** A moment in UTC, as `Date#toISOString` writes it. */
export type Instant = string & Unit<'instant'>;
/** A length of time in whole months. */
export type MonthCount = number & Unit<'months'>;

declare global {
  interface Date {
    /** Otherwise it gives plain text, which would pass for a day. */
    toISOString(): Instant;
  }
}

export const BUSINESS_TIME_ZONE = 'America/Argentina/Buenos_Aires';
const DAY_MS = 86_400_000;

const CLOCK_FACE: Intl.DateTimeFormatOptions = {
  timeZone: BUSINESS_TIME_ZONE,
  year: 'numeric',
  month: '2-digit',
  day: '2-digit',
  hour: '2-digit',
  minute: '2-digit',
  hourCycle: 'h23',
};

/** Made on first use, since loading a time zone holds up a slow phone's first screen. */
let businessClock: Intl.DateTimeFormat | undefined;

/** The day and the time of day (`HH:MM`) that a clock in Buenos Aires shows at a moment. */
export function wallClockAt(moment: Date | Instant): { day: Day; time: string } {
  businessClock ??= new Intl.DateTimeFormat('en-US', CLOCK_FACE);
  const parts = businessClock.formatToParts(new Date(moment));
  const part = (type: string) => parts.find((each) => each.type === type)?.value ?? '';
  return {
    day: `${part('year')}-${part('month')}-${part('day')}`,
    time: `${part('hour')}:${part('minute')}`,
  };
}

export const dayOf = (moment: Date | Instant): Day => wallClockAt(moment).day;

/** Argentina keeps no summer time. */
export const startOfDay = (day: Day): Instant => new Date(`${day}T00:00:00-03:00`).toISOString();

// Arithmetic is done at UTC midnight, where every day has 24 hours.
const atUtc = (day: Day) => new Date(`${day}T00:00:00Z`);
const fromUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: Day, days: number) => fromUtc(atUtc(day).getTime() + days * DAY_MS);

/** Clamps to the month's end. Always add to the original day: stepping loses the 31st. */
export function addMonths(day: Day, months: MonthCount): Day {
  const date = atUtc(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return fromUtc(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

export const daysBetween = (from: Day, to: Day) =>
  (atUtc(to).getTime() - atUtc(from).getTime()) / DAY_MS;

/** 0 is Sunday. */
export const weekdayOf = (day: Day) => atUtc(day).getUTCDay();

export const monthOf = (day: Day): Month => day.slice(0, 7);
export const firstDayOf = (month: Month): Day => `${month}-01`;
export const firstOfNextMonth = (day: Day) => addMonths(firstDayOf(monthOf(day)), 1);
export const lastDayOf = (month: Month) => addDays(firstOfNextMonth(firstDayOf(month)), -1);
export const nextMonth = (month: Month): Month => monthOf(firstOfNextMonth(firstDayOf(month)));
export const previousMonth = (month: Month): Month => monthOf(addDays(firstDayOf(month), -1));

export const earliest = (first: Day, ...rest: Day[]) =>
  rest.reduce((best, day) => (day < best ? day : best), first);
export const latest = (first: Day, ...rest: Day[]) =>
  rest.reduce((best, day) => (day > best ? day : best), first);

export function ageOn(birthDate: Day, day: Day): number {
  const years = Number(day.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return day.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** Reads `YYYY-M-D`, refusing days that the calendar lacks. */
export function readDay(text: string): Reading<Day, 'empty' | 'format'> {
  if (text.trim() === '') return reject('empty');
  const [, year, month, date] = /^([12]\d{3})-(\d{1,2})-(\d{1,2})$/.exec(text.trim()) ?? [];
  if (!year || !month || !date) return reject('format');
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  const exists = fromUtc(Date.UTC(Number(year), Number(month) - 1, Number(date))) === day;
  return exists ? accept(day) : reject('format');
}
