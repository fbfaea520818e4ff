import { describe, expect, it } from 'vitest';
import { addDays } from '../../shared/calendar/days';
import { WAITING_PERIODS } from '../../catalogue/policy';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  opening,
  payment,
  period,
  termFrom,
} from '../../testing/histories';
import type { Membership } from '../../membership/types';
import { pesos } from '../../shared/money';
import { benefitsOn, isWaitOver } from './benefits';

function benefit(
  { term }: Membership,
  id: string,
  day: string,
  enteredOn = term?.enteredOn ?? null,
) {
  const found = benefitsOn(term?.plans ?? [], enteredOn, day).find((each) => each.id === id);
  if (!found) throw new Error(`No such benefit: ${id}`);
  return found;
}

const isAvailable = (membership: Membership, id: string, day: string) =>
  isWaitOver(benefit(membership, id, day), day);

// The last day of each wait: after entering on 2027-01-31, after an upgrade that begins on
// 2028-02-01, and after entering anew on 2027-09-10.
const LAST_DAYS = [
  ['serious-illness', '2027-03-31', '2028-03-31', '2027-11-08'],
  ['oncology', '2027-03-31', null, '2027-11-08'],
  ['renal-failure', '2027-04-30', '2028-04-30', '2027-12-08'],
  ['surgery', '2027-04-30', '2028-04-30', '2027-12-08'],
  ['daily-allowance', '2027-04-30', '2028-04-30', '2027-12-08'],
  ['long-term-care', '2027-04-30', null, '2027-12-08'],
  ['prostheses', '2027-04-30', '2028-04-30', '2027-12-08'],
  ['transplant', '2027-05-30', '2028-05-30', '2028-01-07'],
  ['histocompatibility', '2027-05-30', null, '2028-01-07'],
  ['uterine-evacuation', '2027-06-29', '2028-06-29', '2028-02-06'],
  ['cardiac-and-birth', '2027-11-26', '2028-11-26', '2028-07-05'],
  ['newborn', '2027-11-26', null, '2028-07-05'],
] as const;

const entered = membershipOf([FIRST]);
const upgraded = membershipOf([
  payment(ANCHOR, [period('annual')]),
  payment('2028-01-20', [period('annual', 'plus')]),
]);
const enteredAnew = membershipOf([FIRST, { ...payment('2027-09-10'), termId: 2 }], {
  terms: [termFrom(ANCHOR), termFrom('2027-09-10', { id: 2 })],
});

it('pins every waiting period of the policy', () => {
  expect(LAST_DAYS.map(([id]) => id).sort()).toEqual(WAITING_PERIODS.map(({ id }) => id).sort());
});

describe.each(LAST_DAYS)('%s', (id, afterEntry, afterUpgrade, afterNewEntry) => {
  it(`waits through ${afterEntry}, and is available the day after`, () => {
    expect(isAvailable(entered, id, afterEntry)).toBe(false);
    expect(isAvailable(entered, id, addDays(afterEntry, 1))).toBe(true);
  });

  it(`waits again after a new entry, through ${afterNewEntry}`, () => {
    expect(isAvailable(enteredAnew, id, afterNewEntry)).toBe(false);
    expect(isAvailable(enteredAnew, id, addDays(afterNewEntry, 1))).toBe(true);
  });

  it('stays available through an upgrade, whose increase alone is waited for', () => {
    expect(isAvailable(upgraded, id, '2028-02-01')).toBe(true);
    if (!afterUpgrade) {
      expect(benefit(upgraded, id, '2028-02-01').amount).toBeNull();
      return;
    }
    const [before, after] =
      id === 'daily-allowance' ? [300_000, 600_000] : [20_000_000, 50_000_000];
    const from = addDays(afterUpgrade, 1);
    expect(benefit(upgraded, id, afterUpgrade)).toMatchObject({
      amount: pesos(before),
      changes: [{ from, amount: pesos(after) }],
    });
    expect(benefit(upgraded, id, from)).toMatchObject({ amount: pesos(after), changes: [] });
  });
});

it('gives consultations and fractures from the entry day, and pharmacies from the next month', () => {
  const available = (day: string) =>
    benefitsOn(entered.term?.plans ?? [], ANCHOR, day)
      .filter((each) => isWaitOver(each, day))
      .map(({ id }) => id);
  expect(available(ANCHOR)).toEqual(['consultation', 'fracture']);
  expect(available('2027-02-01')).toEqual(['consultation', 'fracture', 'pharmacy']);
});

it('does not start again on reinstatement', () => {
  const reinstated = membershipOf([FIRST, payment('2027-04-10', months(2))]);
  expect(benefit(reinstated, 'surgery', '2027-04-11').availableFrom).toBe('2027-05-01');
});

it('applies a lower limit at once, and waits again for a return to the higher one', () => {
  const membership = membershipOf([
    payment(ANCHOR, [period('annual', 'plus')]),
    payment('2028-01-20', [period('monthly')]),
    payment('2028-02-20', [period('annual', 'plus')]),
  ]);
  expect(benefit(membership, 'surgery', '2028-01-31')).toMatchObject({
    amount: pesos(50_000_000),
    changes: [
      { from: '2028-02-01', amount: pesos(20_000_000) },
      { from: '2028-05-30', amount: pesos(50_000_000) },
    ],
  });
});

it('gives a relative who enters after an upgrade the new limit, after their own wait', () => {
  expect(benefit(upgraded, 'surgery', '2028-02-10', '2028-02-10')).toMatchObject({
    availableFrom: '2028-05-10',
    amount: pesos(50_000_000),
    changes: [],
  });
});

it('names no day for an imported member whose entry day is unknown', () => {
  const terms = [termFrom('2027-02-20', { startsOn: ANCHOR, enteredOn: null })];
  const imported = membershipOf([opening(ANCHOR)], { terms });
  expect(benefit(imported, 'surgery', '2027-02-10')).toMatchObject({
    availableFrom: null,
    amount: pesos(20_000_000),
  });
  expect(isAvailable(imported, 'surgery', '2030-01-01')).toBe(false);
});
