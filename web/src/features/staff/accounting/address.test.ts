import { expect, test } from 'vitest';
import { entriesAddress, selectionIn, type Selection } from './address';

test.each<Selection>([
  'all',
  'late',
  { measure: 'takings', group: null },
  { measure: 'fees', group: { method: 'card' } },
  { measure: 'refunds', group: { planId: null } },
  { measure: 'premiums', group: { planId: 'plus' } },
  { measure: 'commissions', group: { producerId: 'pia-1' } },
  { measure: 'premiums', group: { producerId: null } },
])('an address keeps %j', (selection) => {
  expect(selectionIn(new URLSearchParams(entriesAddress('2027-03', selection)))).toEqual(selection);
});

test.each([
  ['cuenta=constructor', 'all'],
  ['cuenta=bank&medio=trueque', { measure: 'bank', group: null }],
  ['cuenta=bank&del-productor=a/b', { measure: 'bank', group: null }],
])('%s falls back to a wider list', (search, selection) => {
  expect(selectionIn(new URLSearchParams(search))).toEqual(selection);
});
