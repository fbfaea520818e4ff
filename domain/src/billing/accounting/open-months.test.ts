import { expect, test } from 'vitest';
import { monthsAwaitingClosing } from './open-months';

test.each([
  ['books with no entry', null, undefined, '2027-03-01', []],
  ['the first month, on its last day', null, '2027-02', '2027-02-28', []],
  ['the first month, once it has ended', null, '2027-02', '2027-03-01', ['2027-02']],
  ['a closed month', '2027-02', '2026-11', '2027-03-15', []],
  ['two months across a new year', '2026-11', undefined, '2027-02-01', ['2026-12', '2027-01']],
])('%s', (_, closedThrough, firstBooked, today, months) => {
  expect(monthsAwaitingClosing(closedThrough, firstBooked, today)).toEqual(months);
});
