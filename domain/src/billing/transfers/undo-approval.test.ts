import { expect, test } from 'vitest';
import { FIRST, membershipOf, payment, reversal } from '../../testing/histories';
import type { HeldPayment } from '../held-payments/records';
import type { LedgerEntry } from '../ledger/records';
import type { Order } from '../orders/records';
import { planUndo, reopenedOrder } from './undo-approval';

const ENTRY = FIRST as LedgerEntry;
const hold = (status: HeldPayment['status']) => ({ status }) as HeldPayment;

test.each([
  ['credited reverses it and reopens the order', null, ENTRY, true],
  ['held dismisses the hold', hold('open'), null, false],
  ['held and then credited does both, and leaves the order', hold('credited'), ENTRY, false],
])('undoing the approval of money that was %s', (_, held, entry, reopensOrder) => {
  expect(planUndo({ held, payment: entry, isReversed: false })).toEqual({
    ok: true,
    value: { holdToDismiss: held, paymentToReverse: entry, reopensOrder },
  });
});

test.each([
  ['while it was held', { held: hold('refunded'), payment: null, isReversed: false }],
  ['after it was credited', { held: null, payment: ENTRY, isReversed: true }],
])('an approval cannot be undone if the money was returned %s', (_, money) => {
  expect(planUndo(money)).toEqual({ ok: false, error: expect.stringContaining('ya fue devuelto') });
});

test.each([
  ['opens a new term, if nothing else was paid', [], null],
  ['pays into the same term, if a renewal keeps it running', [payment('2027-02-02')], 1],
])('the reopened order of a first payment %s', (_, renewals, termId) => {
  const today = '2027-02-05';
  const membership = membershipOf([FIRST, ...renewals, reversal(FIRST, today, 'undone')]);
  const order = { status: 'paid', termId: null } as Order;
  expect(reopenedOrder(order, FIRST, membership, today)).toEqual({ status: 'open', termId });
});
