import { expect, test } from 'vitest';
import { addMonths } from '../../shared/calendar/days';
import { paid } from '../../testing/debits';
import { readBackTo } from './instalment-pages';

const dayOfNumber = (number: number) => addMonths('2027-01-10', number);
const OLDEST = Array.from({ length: 61 }, (_, index) => paid(index + 1, dayOfNumber(index + 1)));
const LISTS = {
  oldest: OLDEST,
  newest: OLDEST.toReversed(),
  shuffled: OLDEST.toSorted((a, b) => (Number(a.id) % 7) - (Number(b.id) % 7)),
};

test.each([
  // the list's order, the last instalment known, pages read
  ['newest', 60, 1],
  ['oldest', 60, 2],
  ['newest', 45, 2],
  ['oldest', 45, 3],
  ['newest', null, 6],
  ['oldest', null, 6],
  ['shuffled', 60, 6],
] as const)('listed %s and known up to %s, takes %i pages', async (order, known, pages) => {
  let calls = 0;
  const found = await readBackTo(known && dayOfNumber(known), (offset) => {
    calls++;
    return Promise.resolve({ instalments: LISTS[order].slice(offset, offset + 12), total: 61 });
  });
  expect(calls).toBe(pages);
  expect(found).toEqual(expect.arrayContaining(OLDEST.slice((known ?? 1) - 1)));
  expect(new Set(found).size).toBe(found.length);
});
