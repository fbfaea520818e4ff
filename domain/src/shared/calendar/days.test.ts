import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addDays,
  addMonths,
  ageOn,
  dayOf,
  daysBetween,
  earliest,
  firstOfNextMonth,
  lastDayOf,
  latest,
  nextMonth,
  readDay,
  weekdayOf,
} from './days';

it.each([
  ['2027-02-01T01:30:00Z', '2027-01-31'],
  ['2027-02-01T02:59:59.999Z', '2027-01-31'],
  ['2027-02-01T03:00:00Z', '2027-02-01'],
  ['2028-01-01T00:00:00Z', '2027-12-31'],
])('at %s it is %s in Buenos Aires', (instant, day) => {
  expect(dayOf(instant)).toBe(day);
});

describe('arithmetic', () => {
  it.each([
    ['2027-01-31', 1, '2027-02-28'],
    ['2027-01-31', 2, '2027-03-31'],
    ['2027-01-31', 3, '2027-04-30'],
    ['2027-01-31', 13, '2028-02-29'],
    ['2028-02-29', 12, '2029-02-28'],
    ['2028-02-29', 48, '2032-02-29'],
    ['2027-03-31', -4, '2026-11-30'],
  ])('%s plus %i months is %s', (day, months, expected) => {
    expect(addMonths(day, months)).toBe(expected);
  });

  it('counts the days that it added, and they sort as text', () => {
    fc.assert(
      fc.property(fc.integer({ min: -40_000, max: 40_000 }), (days) => {
        const day = addDays('2027-01-31', days);
        expect(daysBetween('2027-01-31', day)).toBe(days);
        expect(day > '2027-01-31').toBe(days > 0);
        expect(weekdayOf(day)).toBe(((days % 7) + 7) % 7);
      }),
      { seed: 1 },
    );
  });

  it('finds the edges of months', () => {
    expect(lastDayOf('2028-02')).toBe('2028-02-29');
    expect(lastDayOf('2100-02')).toBe('2100-02-28');
    expect(firstOfNextMonth('2027-12-31')).toBe('2028-01-01');
    expect(nextMonth('2027-12')).toBe('2028-01');
  });

  it('picks the earliest and the latest', () => {
    expect(earliest('2027-02-01', '2026-12-31', '2027-10-01')).toBe('2026-12-31');
    expect(latest('2027-02-01', '2027-10-01', '2026-12-31')).toBe('2027-10-01');
  });
});

it.each([
  ['1985-03-01', '2027-02-28', 41],
  ['1985-03-01', '2027-03-01', 42],
  ['2008-02-29', '2026-02-28', 17],
  ['2008-02-29', '2026-03-01', 18],
])('someone born on %s is, on %s, %i', (birthDate, day, age) => {
  expect(ageOn(birthDate, day)).toBe(age);
});

describe('readDay', () => {
  it('pads the month and the day', () => {
    expect(readDay(' 2028-2-29 ')).toEqual({ ok: true, value: '2028-02-29' });
    expect(readDay('2027-1-5')).toEqual({ ok: true, value: '2027-01-05' });
  });

  it.each(['2027-02-29', '2027-13-01', '2027-00-10', '31/01/2027', '0027-01-31', '2027-01-31T00'])(
    'refuses %s',
    (text) => {
      expect(readDay(text)).toEqual({ ok: false, error: 'format' });
    },
  );

  it('tells an empty day from a wrong one', () => {
    expect(readDay('')).toEqual({ ok: false, error: 'empty' });
  });
});
