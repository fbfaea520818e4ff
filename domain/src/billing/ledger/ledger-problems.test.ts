import { expect, it } from 'vitest';
import type { Term } from '../../membership/types';
import type { LedgerEntry } from './records';
import { ledgerProblems } from './ledger-problems';

const terms = [{ id: 1 }] as Term[];
const paid = {
  id: 'a',
  kind: 'payment',
  termId: 1,
  amount: 500,
  producerId: 'p',
  commissionRate: 9,
};
const reversed = { ...paid, id: 'a-reversal', kind: 'reversal', reverses: 'a', amount: -500 };
const opening = { ...paid, id: 'o', kind: 'opening', amount: 0 };

const problemsOf = (ledger: object[], listed: string[] = []) =>
  ledgerProblems(terms, ledger as LedgerEntry[], listed);

it('passes an opening entry, a payment and its reversal', () => {
  expect(problemsOf([opening, paid, reversed], ['o', 'a', 'a-reversal'])).toEqual([]);
});

it('names a listed entry that is gone, and the term that it leaves empty', () => {
  expect(problemsOf([], ['a'])).toEqual([
    'its ledger entry a is missing',
    'its term 1 has no ledger entry',
  ]);
});

it.each([
  ['names term 2', [opening, { ...paid, termId: 2 }]],
  ['whole centavos', [{ ...paid, amount: 0.5 }]],
  ['payment of nothing', [{ ...paid, amount: 0 }]],
  ['opening entry with an amount', [{ ...opening, amount: 1 }]],
  ['reverses a, which is missing', [reversed]],
  ['does not mirror', [paid, { ...reversed, amount: -499 }]],
  ['does not mirror', [paid, { ...reversed, id: 'b' }]],
  ['does not mirror', [paid, { ...reversed, producerId: 'q' }]],
  ['does not mirror', [paid, { ...reversed, commissionRate: 0 }]],
])('finds "%s"', (words, ledger) => {
  expect(problemsOf(ledger)).toEqual([expect.stringContaining(words)]);
});
