import Holidays from 'date-holidays';
import { describe, expect, it } from 'vitest';
import vectors from '../../testing/vectors.json';
import { businessDayFrom, firstBusinessDay, isBusinessDay, nationalDaysOff } from './business-days';
import { addDays, weekdayOf } from './days';

const YEARS = Array.from({ length: 41 }, (_, index) => 2020 + index);

it.each(Object.entries(vectors.firstBusinessDay))('%s opens on %s', (month, day) => {
  expect(firstBusinessDay(month)).toBe(day);
});

describe('nationalDaysOff', () => {
  const argentina = new Holidays('AR');
  const onWeekdays = (days: string[]) => new Set(days.filter((day) => weekdayOf(day) % 6 !== 0));

  it.each(YEARS)('agrees with date-holidays on the weekdays off in %i', (year) => {
    const theirs = argentina
      .getHolidays(year)
      .filter(({ type }) => type === 'public' || type === 'bank')
      // A rule that names its year is a decree, which callers pass in.
      .filter(({ rule }) => !/^\d{4}-/.test(rule))
      .map(({ date }) => date.slice(0, 10))
      // Malvinas day was brought forward that one year.
      .map((day) => (day === '2020-03-31' ? '2020-04-02' : day));
    expect(onWeekdays(nationalDaysOff(year))).toEqual(onWeekdays(theirs));
  });

  // The earliest and latest possible, and the years in which Gauss's method needs its exceptions.
  it.each(['2027-03-28', '2038-04-25', '2049-04-18', '2076-04-19', '2100-03-28', '2285-03-22'])(
    'places Carnival and Holy Week by the Easter of %s',
    (easter) => {
      expect(nationalDaysOff(Number(easter.slice(0, 4)))).toEqual(
        expect.arrayContaining([-48, -47, -3, -2].map((days) => addDays(easter, days))),
      );
    },
  );

  it('moves a movable holiday to a Monday, unless it falls on a weekend', () => {
    expect(isBusinessDay('2026-06-17')).toBe(true);
    expect(isBusinessDay('2026-06-15')).toBe(false);
    expect(isBusinessDay('2026-11-20')).toBe(true);
    expect(isBusinessDay('2026-11-23')).toBe(false);
    expect(nationalDaysOff(2027)).toContain('2027-11-20');
  });
});

it('skips decreed days too', () => {
  expect(businessDayFrom('2026-12-05')).toBe('2026-12-07');
  expect(businessDayFrom('2026-12-05', ['2026-12-07'])).toBe('2026-12-09');
  expect(firstBusinessDay('2027-02', ['2027-02-01'])).toBe('2027-02-02');
});
