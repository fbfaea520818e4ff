import { expect, it } from 'vitest';
import type { LedgerMovement, Term } from '../../membership/types';
import { pesos } from '../../shared/money';
import { ANCHOR, FIRST, membershipOf, months, payment, termFrom } from '../../testing/histories';
import { limitsLeft, type Counted } from '../claims/limits';
import { availabilityOn } from './availability';

function on(
  day: string,
  ledger: LedgerMovement[],
  changes: Partial<Term> = {},
  claims: Counted[] = [],
) {
  const term = membershipOf(ledger, { terms: [termFrom(ANCHOR, changes)] }).term!;
  const person = {
    id: 'holder',
    name: '',
    enteredOn: term.enteredOn,
    endsOn: term.ending?.endsOn ?? null,
  };
  const all = availabilityOn(term, person, limitsLeft(term, [], claims, 'holder', day), day);
  return Object.fromEntries(
    all.map((each) => [each.id, each.when === 'from' ? each.day : each.when]),
  );
}

const cancelled = (endsOn: string) => ({ ending: { reason: 'cancellation', endsOn } }) as const;

it('moves a benefit to today on its first day', () => {
  expect(on('2027-03-31', [payment(ANCHOR, months(6))])).toMatchObject({
    consultation: 'now',
    'serious-illness': '2027-04-01',
  });
  expect(on('2027-04-01', [payment(ANCHOR, months(6))])['serious-illness']).toBe('now');
});

it('promises nothing that starts after an ending', () => {
  expect(on('2027-02-10', [payment(ANCHOR, months(6))], cancelled('2027-05-01'))).toMatchObject({
    'serious-illness': '2027-04-01',
    surgery: 'never',
  });
});

it('offers nothing today to a suspended member', () => {
  expect(on('2027-04-10', [FIRST])).toMatchObject({
    consultation: 'on-paying',
    surgery: '2027-05-01',
  });
  expect(on('2027-04-10', [FIRST, payment('2027-04-10', months(2))]).consultation).toBe(
    '2027-04-11',
  );
  expect(on('2027-04-10', [FIRST], cancelled('2027-05-01')).consultation).toBe('never');
});

it('does not guess the waits of someone whose entry day is unknown', () => {
  expect(on('2027-02-10', [FIRST], { enteredOn: null })).toMatchObject({
    consultation: 'now',
    surgery: 'if-waited',
  });
});

it('puts a limit that is used up off until the next policy year', () => {
  const instalments = [{ amount: pesos(20_000_000), days: [] }];
  const claim = { personId: 'holder', benefit: 'surgery', eventOn: '2027-06-01', instalments };
  expect(
    on('2027-07-01', [payment(ANCHOR, months(6))], {}, [claim as unknown as Counted]),
  ).toMatchObject({
    transplant: '2028-01-31',
    'daily-allowance': 'now',
  });
});
