import { expect, test } from 'vitest';
import { fateOfFailedNotice } from './notice-retries';

test.each([
  // tries so far, the provider's status, of a debit that we do not know
  [0, 400, true, 'drop'],
  [0, 503, true, 'retry'],
  [6, 400, false, 'retry'],
  [6, 404, false, 'retry'],
  [7, 404, false, 'drop'],
  [7, 400, false, 'set-aside'],
  [7, 403, false, 'set-aside'],
  [36, 401, false, 'retry'],
  [36, undefined, false, 'retry'],
  [37, undefined, false, 'set-aside'],
])('after %i tries, %s (unknown debit: %s) means %s', (attempts, status, isUnknown, fate) => {
  expect(fateOfFailedNotice({ attempts }, status, isUnknown)).toBe(fate);
});
