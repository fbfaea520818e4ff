import { expect, it } from 'vitest';
import { ANCHOR, FIRST, membershipOf, months, payment, period } from '../../testing/histories';
import { pesos } from '../../shared/money';
import { estimateStay, stayFormSchema, type Stay } from './hospital-stay';
import type { InsuredPerson } from './insured-people';

const YEAR = [payment(ANCHOR, [period('annual')])];

function estimate(
  stay: Partial<Stay>,
  {
    ledger = YEAR,
    today = '2027-06-01',
    ...person
  }: Partial<InsuredPerson & { ledger: typeof YEAR; today: string }> = {},
) {
  const { term } = membershipOf(ledger);
  if (!term) throw new Error('No term');
  return estimateStay(
    term,
    { id: 'holder', name: 'Ana Paz', enteredOn: ANCHOR, endsOn: null, ...person },
    { admittedOn: today, days: 5, daysAlreadyPaid: 0, ...stay },
    today,
  );
}

it.each([1, 2, 3])('pays nothing for %i days', (days) => {
  expect(estimate({ days })).toEqual({ outcome: 'too-short' });
});

it.each([
  [4, 0, 4, 1_200_000],
  [90, 0, 90, 27_000_000],
  [91, 0, 90, 27_000_000],
  [10, 88, 2, 600_000],
])(
  'pays %i days, after %i that year, as %i from day 1',
  (days, daysAlreadyPaid, paidDays, total) => {
    expect(estimate({ days, daysAlreadyPaid })).toEqual({
      outcome: 'paid',
      paidDays,
      dailyLimit: pesos(300_000),
      total: pesos(total),
    });
  },
);

it('pays nothing once the three months are used', () => {
  expect(estimate({ daysAlreadyPaid: 90 })).toEqual({ outcome: 'used-up' });
});

it('pays nothing for a stay that begins on the last day of the wait', () => {
  expect(estimate({ admittedOn: '2027-04-30' })).toEqual({
    outcome: 'waiting',
    availableFrom: '2027-05-01',
  });
  expect(estimate({ admittedOn: '2027-05-01' }).outcome).toBe('paid');
});

it('keeps the earlier limit until the increase has been waited for', () => {
  const ledger = [...YEAR, payment('2028-01-20', [period('annual', 'plus')])];
  expect(estimate({}, { ledger, today: '2028-04-30' })).toMatchObject({ total: pesos(1_500_000) });
  expect(estimate({}, { ledger, today: '2028-05-01' })).toMatchObject({ total: pesos(3_000_000) });
});

it('supposes that premiums go on being paid, but only for someone covered today', () => {
  const ahead = { admittedOn: '2027-08-01' };
  expect(estimate(ahead, { ledger: [FIRST], today: '2027-02-10' }).outcome).toBe('paid');
  expect(estimate(ahead, { ledger: [FIRST], today: '2027-04-10' }).outcome).toBe('uncovered');
});

it('pays nothing before the entry, in a gap, or from the end on', () => {
  const ledger = [FIRST, payment('2027-05-10', months(4))];
  expect(estimate({ admittedOn: '2027-01-30' }).outcome).toBe('uncovered');
  expect(estimate({ admittedOn: '2027-05-10' }, { ledger }).outcome).toBe('uncovered');
  expect(estimate({ admittedOn: '2027-05-11' }, { ledger }).outcome).toBe('paid');
  expect(estimate({ admittedOn: '2027-07-01' }, { endsOn: '2027-07-01' }).outcome).toBe(
    'uncovered',
  );
});

it.each(['0', '-4', '4,5', '366', 'cuatro'])('refuses %s as a number of days', (days) => {
  expect(() => stayFormSchema().validateSync({ admittedOn: ANCHOR, days })).toThrow(
    'Escriba un número entero de 1 a 365',
  );
});
