import { expect, test } from 'vitest';
import { replayTerms } from '../../membership/replay';
import type { LedgerMovement } from '../../membership/types';
import type { Relative } from '../../people/members/relative';
import {
  ANCHOR,
  FIRST,
  historyOf,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { movementsOf } from './movements-of';

const told = (ledger: LedgerMovement[], term = {}, family: Relative[] = []) =>
  movementsOf(replayTerms(historyOf(ledger, { terms: [termFrom(ANCHOR, term)] })), family).map(
    ({ day, personId, kind, cause }) => [day, personId, kind, cause ?? []].flat().join(' '),
  );
const ENTRY = '2027-01-31 holder entry purchase';
const YEAR = payment(ANCHOR, [period('annual')]);
const relative = (id: string, fields = {}) =>
  ({
    id,
    relation: 'child',
    birthDate: '2020-01-01',
    termId: 1,
    enteredOn: '2027-02-10',
    endsOn: null,
    ...fields,
  }) as Relative;

test('grace is no movement; suspension, reinstatement and lapse are', () => {
  expect(told([FIRST, payment('2027-04-10', months(2))])).toEqual([
    ENTRY,
    '2027-03-31 holder suspension',
    '2027-04-11 holder reinstatement',
    '2027-05-31 holder suspension',
    '2027-07-31 holder ending lapse',
  ]);
});

test('another plan is a movement from its first day, and another billing is none', () => {
  const ending = { reason: 'cancellation', endsOn: '2027-04-01' };
  expect(told([FIRST, payment('2027-02-20', [period('monthly', 'plus')])], { ending })).toEqual([
    ENTRY,
    '2027-03-01 holder plan-change',
    '2027-04-01 holder ending cancellation',
  ]);
  expect(told([FIRST, payment('2027-02-20', [period('annual')])], { ending })).toHaveLength(2);
});

test('a withdrawal on the first day is an entry and an ending; a mistaken approval is neither', () => {
  const ending = { reason: 'withdrawal', endsOn: ANCHOR };
  expect(told([FIRST, reversal(FIRST, ANCHOR)], { ending })).toEqual([
    ENTRY,
    '2027-01-31 holder ending withdrawal',
  ]);
  expect(told([FIRST, reversal(FIRST, ANCHOR, 'undone')])).toEqual([]);
});

test('an imported member enters as they arrive, unless their policy had lapsed', () => {
  const imported = (anchor: string) => told([opening(ANCHOR)], { anchor, declarationId: null });
  expect(imported('2026-12-15')).toEqual([
    '2027-01-31 holder entry import',
    '2027-03-15 holder ending lapse',
  ]);
  expect(imported('2026-06-15')).toEqual([]);
});

test('relatives enter when approved, and leave by removal, by age or with the holder', () => {
  const family = [
    relative('removed', { endsOn: '2027-03-01' }),
    relative('grown', { birthDate: '2006-03-20' }),
    relative('stays', { birthDate: '2006-03-20', staysPastAgeLimit: true }),
    relative('pending', { enteredOn: null }),
    relative('other-term', { termId: 2 }),
  ];
  const ending = { reason: 'death', endsOn: '2027-05-05' };
  expect(told([YEAR], { ending }, family)).toEqual([
    ENTRY,
    '2027-02-10 removed entry family',
    '2027-02-10 grown entry family',
    '2027-02-10 stays entry family',
    '2027-03-01 removed ending removed',
    '2027-04-01 grown ending age',
    '2027-05-05 holder ending death',
    '2027-05-05 stays ending holder-ended',
  ]);
});
