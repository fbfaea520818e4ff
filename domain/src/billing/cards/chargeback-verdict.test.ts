import { expect, test } from 'vitest';
import { isLossNews, stepAfterWin, verdictOf } from './chargeback-verdict';

test.each([
  ['charged_back', 'in_process', null],
  ['charged_back', 'reimbursed', 'won'],
  ['charged_back', 'settled', 'lost'],
  ['charged_back', 'one_not_yet_invented', null],
  ['approved', 'reimbursed', 'won'],
  ['approved', 'settled', null],
  ['refunded', 'reimbursed', null],
])('%s with %s is the verdict %s', (status, detail, verdict) => {
  expect(verdictOf({ status, detail })).toBe(verdict);
});

test.each([
  [{}, 'restore', true],
  [{ isKnown: false, isRestorable: false }, 'hold', false],
  [{ isCounted: true }, 'note', false],
  [{ wasDecided: true }, 'note', false],
  [{ isRestorable: false }, 'hold', true],
])('with %o a win leads to %s, and a loss is news: %s', (changes, step, isNews) => {
  const usual = { isKnown: true, isCounted: false, wasDecided: false, isRestorable: true };
  const books = { ...usual, ...changes };
  expect([stepAfterWin(books), isLossNews(books)]).toEqual([step, isNews]);
});
