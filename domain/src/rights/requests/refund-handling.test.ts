import { expect, test } from 'vitest';
import { fallsToAdmin } from './refund-handling';

test('a refused card refund falls to an admin only once no other is pending', () => {
  expect(fallsToAdmin(['refused'])).toBe(true);
  expect(fallsToAdmin(['refunded', 'refused'])).toBe(true);
  expect(fallsToAdmin(['pending', 'refused'])).toBe(false);
  expect(fallsToAdmin(['refunded'])).toBe(false);
});
