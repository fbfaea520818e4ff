import { afterEach, expect, it, vi } from 'vitest';
import { formatDay, formatInstant, formatLongDay, formatMonth } from './format';

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['America/Los_Angeles', 480],
  ['America/Argentina/Buenos_Aires', 180],
  ['Pacific/Kiritimati', -840],
])('writes the same dates on a device in %s', (zone, minutesBehindUtc) => {
  vi.stubEnv('TZ', zone);
  expect(new Date('2027-01-31T12:00:00Z').getTimezoneOffset()).toBe(minutesBehindUtc);

  expect(formatDay('1985-03-01')).toBe('01/03/1985');
  expect(formatLongDay('1985-03-01')).toBe('1 de marzo de 1985');
  expect(formatMonth('2027-12')).toBe('diciembre de 2027');
  expect(formatInstant('2027-02-01T01:30:00Z')).toBe('31/01/2027 22:30');
  expect(formatInstant('2027-02-01T03:05:00Z')).toBe('01/02/2027 00:05');
});
