import { describe, expect, it } from 'vitest';
import { dueDayOf, withdrawalDeadline } from './deadlines';

describe('the last day to withdraw', () => {
  it.each([
    ['is the tenth, when that is a business day', '2027-01-31', '2027-02-10'],
    ['runs over a weekend', '2027-06-02', '2027-06-14'],
    ['runs over 25 May', '2027-05-15', '2027-05-26'],
    ['runs over the whole of Easter', '2027-03-15', '2027-03-29'],
    ['runs over a weekend and Carnival', '2027-01-27', '2027-02-10'],
    ['runs into the next year', '2026-12-22', '2027-01-04'],
    ['is not lengthened by a holiday before it', '2027-05-17', '2027-05-27'],
  ])('%s', (_name, deliveredOn, lastDay) => {
    expect(withdrawalDeadline(deliveredOn, [])).toBe(lastDay);
  });

  it('runs over a decreed bridge day and the holiday after it', () => {
    expect(withdrawalDeadline('2026-11-27', [])).toBe('2026-12-07');
    expect(withdrawalDeadline('2026-11-27', ['2026-12-07'])).toBe('2026-12-09');
  });
});

describe('the day by which we must answer', () => {
  it.each(['correction', 'deletion'] as const)('is five business days for a %s', (kind) => {
    expect(dueDayOf(kind, '2027-06-07', [])).toBe('2027-06-14');
    expect(dueDayOf(kind, '2027-06-05', [])).toBe('2027-06-11');
    expect(dueDayOf(kind, '2027-03-23', [])).toBe('2027-04-05');
    expect(dueDayOf(kind, '2027-06-07', ['2027-06-11'])).toBe('2027-06-15');
  });

  it.each(['withdrawal', 'cancellation'] as const)('is the next day for a %s', (kind) => {
    expect(dueDayOf(kind, '2027-05-24', [])).toBe('2027-05-25');
  });
});
