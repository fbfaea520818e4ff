import { expect, test } from 'vitest';
import { dueDateOf } from './cover-dates';
import type { Ending } from './types';

test.each<[Ending | null, string | null]>([
  [null, '2027-01-26'],
  [{ reason: 'cancellation', endsOn: '2027-01-01' }, '2026-12-31'],
  [{ reason: 'cancellation', endsOn: '2027-02-01' }, '2027-01-26'],
  [{ reason: 'withdrawal', endsOn: '2026-12-27' }, '2026-12-26'],
  [{ reason: 'withdrawal', endsOn: '2026-12-26' }, null],
  [{ reason: 'unpaid', endsOn: '2026-12-26' }, null],
])('a month from 26/12 with the ending %o is paid through %s', (ending, day) => {
  expect(dueDateOf({ startsOn: '2026-12-26', chargeDate: '2027-01-26', ending })).toBe(day);
});
