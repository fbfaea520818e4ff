import { addDays, firstDayOf, weekdayOf, type Day, type Month } from './days';

// National holidays as Ley 27.399 sets them. Bridge days and one-off holidays are decreed year by
// year, so callers pass those in.
const FIXED = ['01-01', '03-24', '04-02', '05-01', '05-25', '06-20', '07-09', '12-08', '12-25'];
const MOVABLE = ['06-17', '08-17', '10-12', '11-20'];
const DAYS_TO_MONDAY_BY_WEEKDAY = [0, 0, -1, -2, 4, 3, 0];
/** Carnival Monday and Tuesday, Holy Thursday (banks close) and Good Friday. */
const DAYS_FROM_EASTER = [-48, -47, -3, -2];

/** Gauss's method for the Gregorian calendar. */
function easterSunday(year: number): Day {
  const century = Math.floor(year / 100);
  const skippedLeapDays = century - Math.floor(century / 4);
  const moonShift = (15 + skippedLeapDays - Math.floor((13 + 8 * century) / 25)) % 30;
  const moon = (19 * (year % 19) + moonShift) % 30;
  const correction = moon === 29 || (moon === 28 && year % 19 > 10) ? 1 : 0;
  const fullMoon = addDays(`${year}-03-21`, moon - correction);
  return addDays(fullMoon, 7 - weekdayOf(fullMoon));
}

export function nationalDaysOff(year: number): Day[] {
  const inYear = (date: string) => `${year}-${date}`;
  const moved = (day: Day) => addDays(day, DAYS_TO_MONDAY_BY_WEEKDAY[weekdayOf(day)] ?? 0);
  return [
    ...FIXED.map(inYear),
    ...MOVABLE.map(inYear).map(moved),
    ...DAYS_FROM_EASTER.map((days) => addDays(easterSunday(year), days)),
  ].sort();
}

export function isBusinessDay(day: Day, decreed: readonly Day[] = []): boolean {
  const isWeekend = weekdayOf(day) % 6 === 0;
  const daysOff = nationalDaysOff(Number(day.slice(0, 4)));
  return !isWeekend && !daysOff.includes(day) && !decreed.includes(day);
}

export function businessDayFrom(day: Day, decreed: readonly Day[] = []): Day {
  return isBusinessDay(day, decreed) ? day : businessDayFrom(addDays(day, 1), decreed);
}

export const firstBusinessDay = (month: Month, decreed: readonly Day[] = []) =>
  businessDayFrom(firstDayOf(month), decreed);
