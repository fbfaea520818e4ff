import { wallClockAt, type Day } from '@cobijo/domain/shared/calendar/days';

const HOUR_MS = 3_600_000;

/** The provider writes times an hour behind Buenos Aires, so their date can be the day before. */
export const written = (time: number) =>
  new Date(time - 4 * HOUR_MS).toISOString().replace('Z', '-04:00');

/** A time of day in Buenos Aires, by default the present one, on a business day. */
export const momentOn = (day: Day, time = wallClockAt(new Date()).time) =>
  Date.parse(`${day}T${time}:00-03:00`);

export const writtenOn = (day: Day, time?: string) => written(momentOn(day, time));

/** Real time, and later than the record's previous change. */
export const writtenAfter = (previous: string) =>
  written(Math.max(Date.now(), Date.parse(previous) + 1));

export const isTimestamp = (text: string) =>
  /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{3})?(Z|[+-]\d\d:\d\d)$/.test(text) &&
  !Number.isNaN(Date.parse(text));
