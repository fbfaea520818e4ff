import { expect, test } from 'vitest';
import { priceKeyOf } from '../../billing/prices/member-prices';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import type { LedgerMovement } from '../../membership/types';
import {
  historyOf,
  membershipOf,
  months,
  opening,
  payment,
  period,
  termFrom,
} from '../../testing/histories';
import { enrolmentColumns } from './columns';
import { enrolmentOf, relativeEnrolments, type EnrolmentSource } from './enrolment';

const RISE = { from: '2027-03-01', monthly: { ...LAUNCH_PRICES[0].monthly, esencial: 6_000_000 } };
const TOLD = { priceNotices: { [priceKeyOf(RISE)]: RISE.from } };

function rowsOn(today: string, ledger: LedgerMovement[], term = {}, family: object[] = []) {
  const { birthDate } = historyOf([]);
  const membership = membershipOf(ledger, { terms: [termFrom('2027-01-31', term)] });
  const source = { birthDate, membership, family } as unknown as EnrolmentSource;
  const holder = enrolmentOf(source, 'covered', today)!;
  const prices = [...LAUNCH_PRICES, RISE] as const;
  const columns = enrolmentColumns({ siteUrl: '', prices, today, addsFamily: true }).slice(-5);
  return [holder, ...relativeEnrolments(source, holder, today)].map((row) =>
    Object.fromEntries(columns.map((column) => [column.heading, column.valueOf(row)])),
  );
}

test('the premium is that of the period in force, whatever prices have done since', () => {
  const annual = [payment('2027-01-31', [period('annual')])];
  expect(rowsOn('2027-06-01', annual, TOLD)).toMatchObject([
    { Premio: 52_920_000, Facturación: 'anual' },
  ]);
  const monthly = ['2027-01-31', '2027-02-28', '2027-03-31'].map((day) => payment(day));
  expect(rowsOn('2027-03-31', monthly, TOLD)[0]?.Premio).toBe(4_900_000);
  expect(rowsOn('2027-04-01', monthly, TOLD)[0]?.Premio).toBe(6_000_000);
  expect(rowsOn('2027-04-01', monthly)[0]?.Premio).toBe(4_900_000);
});

test('a period of another length that is paid ahead does not move the one in force', () => {
  const ledger = [payment('2027-01-31', [period('annual')]), payment('2028-01-10', months(2))];
  expect(rowsOn('2028-01-15', ledger, TOLD)[0]?.Premio).toBe(52_920_000);
});

test('a rise that is still to come does not reach an imported member', () => {
  const imported = { ...TOLD, anchor: '2027-03-10', declarationId: null };
  expect(rowsOn('2027-02-10', [opening('2027-01-31')], imported)[0]?.Premio).toBe(4_900_000);
});

test("a relative ends with the holder or before, and a distant age limit isn't told", () => {
  const child = { relation: 'child', termId: 1, enteredOn: '2027-02-01', endsOn: null, cuil: '' };
  const family = [
    { ...child, birthDate: '2020-01-01' },
    { ...child, birthDate: '2006-02-20' },
    { ...child, birthDate: '2020-01-01', endsOn: '2027-02-15' },
  ];
  const ends = (term: object) =>
    rowsOn('2027-02-10', [payment('2027-01-31')], term, family).map((row) => row['Fecha de baja']);
  expect(ends({})).toEqual(['', '', '2027-03-01', '2027-02-15']);
  expect(ends({ ending: { reason: 'renunciation', endsOn: '2027-02-20' } })).toEqual([
    '2027-02-20',
    '2027-02-20',
    '2027-02-20',
    '2027-02-15',
  ]);
});
