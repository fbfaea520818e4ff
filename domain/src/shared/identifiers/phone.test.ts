import { expect, it } from 'vitest';
import vectors from '../../testing/vectors.json';
import { asMobile, formatPhone, phoneKey, readPhone } from './phone';

it.each(vectors.phone)('reads the phone $input', ({ input, value, national10, error }) => {
  expect(readPhone(input)).toEqual(error ? { ok: false, error } : { ok: true, value });
  if (value) expect(phoneKey(value)).toBe(national10);
});

it('tells an empty phone from a wrong one', () => {
  expect(readPhone(' ')).toEqual({ ok: false, error: 'empty' });
});

it('spaces a phone for reading, and leaves alone what is not one', () => {
  expect(formatPhone('+5491155550123')).toBe('+54 9 11 5555 0123');
  expect(formatPhone('sin dato')).toBe('sin dato');
});

it.each([
  ['+541155550123', '+5491155550123'],
  ['+5491155550123', '+5491155550123'],
  ['+59894123456', '+59894123456'],
])('sends an SMS for %s to %s', (phone, mobile) => {
  expect(asMobile(phone)).toBe(mobile);
});
