import { expect, test } from 'vitest';
import type { LedgerEntry } from '../ledger/records';
import { ordersKeptAfter } from './orders-kept';

const OPEN = { openOrderId: 'february', paymentsInReview: [] };
const IN_REVIEW = { ...OPEN, paymentsInReview: ['mp-1'] };
const ANONYMOUS = { ...OPEN, anonymousTransferIds: ['report'] };
const ANONYMOUS_CARD = { ...OPEN, anonymousCardsInReview: ['mp-1'] };
const AGAIN = { kind: 'payment', replaces: 'earlier' };
const REDATED = { ...AGAIN, correctedFrom: '2027-01-31' };

test.each([
  ['new money', { kind: 'payment' }, IN_REVIEW, true, 'none'],
  ['a reversal', { kind: 'reversal' }, OPEN, true, 'none'],
  ['a reversal, with a payment in review', { kind: 'reversal' }, IN_REVIEW, true, 'all'],
  ['a reversal, with an anonymous report', { kind: 'reversal' }, ANONYMOUS, true, 'anonymous'],
  ['a reversal, with an anonymous card', { kind: 'reversal' }, ANONYMOUS_CARD, true, 'anonymous'],
  ['an approval given again', AGAIN, IN_REVIEW, true, 'all'],
  ['one that pays the open order', { ...AGAIN, orderId: 'february' }, IN_REVIEW, true, 'none'],
  ['a corrected day that moves the charge date', REDATED, OPEN, true, 'none'],
  ['a corrected day that does not', REDATED, OPEN, false, 'all'],
])('the orders kept after %s', (_, entry, member, movesChargeDate, kept) => {
  const ofJanuary = { orderId: 'january', ...entry } as LedgerEntry;
  expect(ordersKeptAfter(ofJanuary, member, movesChargeDate)).toBe(kept);
});
