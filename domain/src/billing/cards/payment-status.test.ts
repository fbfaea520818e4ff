import { describe, expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import {
  actionFor,
  approvalStepFor,
  isNewerThanApplied,
  type PaymentState,
} from './payment-status';

const at = (time: string) => `2027-03-10T${time}:00.000Z`;
const WHOLE = pesos(49_000);
const PART = pesos(9_000);
const KEPT = pesos(40_000);

const state = (status: string, changes: Partial<PaymentState> = {}): PaymentState => ({
  status,
  detail: 'in_process',
  amount: WHOLE,
  refunded: 0,
  currency: 'ARS',
  updatedAt: at('12:00'),
  ...changes,
});

test.each([
  // applied at 12:00, fetched, the provider's time of what was fetched
  [null, 'approved', '12:00', true],
  ['in_process', 'approved', '12:01', true],
  ['in_process', 'approved', '12:00', true],
  ['approved', 'approved', '12:01', true],
  ['approved', 'approved', '12:00', false],
  ['approved', 'in_process', '11:59', false],
  ['refunded', 'approved', '12:01', false],
])('after %s, %s as of %s is applied: %s', (applied, status, time, expected) => {
  const fetched = state(status, { updatedAt: at(time) });
  const before = applied ? { ...state(applied), raised: null } : null;
  expect(isNewerThanApplied(fetched, before)).toBe(expected);
});

test.each([
  ['chargeback:reimbursed', true],
  ['chargeback-won', false],
])('the same verdict, stored as %s, is applied: %s', (raised, expected) => {
  const won = state('charged_back', { detail: 'reimbursed' });
  expect(isNewerThanApplied(won, { ...won, raised })).toBe(expected);
});

describe('a status', () => {
  const attempt = (outcome: string) => ({ kind: 'note-attempt', outcome });
  const asks = (reason: string, amount: number) => ({
    kind: 'ask-admin',
    hold: { reason, amount },
  });
  const chargesBack = (reason: string) => ({
    kind: 'reverse-chargeback',
    hold: { reason, amount: WHOLE },
  });

  test.each([
    ['approved', {}, { kind: 'credit' }],
    ['approved', { refunded: PART }, asks('partial-refund', KEPT)],
    ['approved', { refunded: PART, currency: 'USD' }, asks('wrong-currency', KEPT)],
    ['in_mediation', {}, asks('dispute', WHOLE)],
    ['in_mediation', { refunded: PART }, asks('dispute', KEPT)],
    ['in_mediation', { currency: 'USD' }, asks('wrong-currency', WHOLE)],
    ['refunded', { refunded: WHOLE }, { kind: 'reverse-refund' }],
    ['charged_back', {}, chargesBack('chargeback')],
    ['charged_back', { currency: 'USD' }, chargesBack('foreign-chargeback')],
    ['rejected', {}, attempt('declined')],
    ['cancelled', {}, attempt('declined')],
    ['pending', { detail: 'pending_challenge' }, attempt('declined')],
    ['pending', {}, attempt('in-review')],
    ['in_process', {}, attempt('in-review')],
    ['one_not_yet_invented', {}, attempt('in-review')],
  ])('%s with %o leads to %j', (status, changes, action) => {
    expect(actionFor(state(status, changes), null)).toMatchObject(action);
  });
});

describe('after an admin was asked', () => {
  const PARTIAL = `partial-refund:${PART}`;
  const CHARGEBACK = 'chargeback:in_process';

  // The names of the questions are stored, so they cannot change.
  test.each([
    [PARTIAL, state('approved', { refunded: PART }), 'ask-admin'],
    ['dispute:0', state('in_mediation'), 'ask-admin'],
    [CHARGEBACK, state('charged_back'), 'reverse-chargeback'],
    [CHARGEBACK, state('approved'), 'reverse-chargeback'],
  ])('%s is not asked again (case %#)', (raised, payment, kind) => {
    expect(actionFor(payment, raised)).toEqual({ kind, raised, hold: null });
  });

  test.each([
    [
      'a second partial refund asks again',
      PARTIAL,
      state('approved', { refunded: 2 * PART }),
      { kind: 'ask-admin', hold: { amount: pesos(31_000) } },
    ],
    [
      'a chargeback that only seems won asks again, and credits nothing',
      CHARGEBACK,
      state('approved', { detail: 'accredited' }),
      { kind: 'reverse-chargeback', hold: { reason: 'chargeback' } },
    ],
    [
      'a verdict needs no admin',
      CHARGEBACK,
      state('charged_back', { detail: 'settled' }),
      { kind: 'end-chargeback', verdict: 'lost' },
    ],
    [
      'a chargeback stays won when its payment is approved again',
      'chargeback-won',
      state('approved', { detail: 'accredited' }),
      { kind: 'end-chargeback', verdict: 'won' },
    ],
    ['a dispute that is won needs no admin', 'dispute:0', state('approved'), { kind: 'credit' }],
  ])('%s', (_, raised, payment, action) => {
    expect(actionFor(payment, raised)).toMatchObject(action);
  });
});

test.each([
  // in the ledger, its hold, the money is, ends a dispute
  [false, null, 'new', false],
  [false, { status: 'open', reason: 'dispute' }, 'new', true],
  [false, { status: 'open', reason: 'wrong-amount' }, 'held', false],
  [false, { status: 'dismissed', reason: 'dispute' }, 'held', false],
  [true, null, 'credited', false],
  [true, { status: 'open', reason: 'dispute' }, 'credited', true],
  [true, { status: 'open', reason: 'partial-refund' }, 'credited', false],
] as const)('an approval (in the ledger: %s, hold: %o) is %s money', (...row) => {
  const [isInLedger, held, money, endsDispute] = row;
  expect(approvalStepFor({ isInLedger, held })).toEqual({ money, endsDispute });
});
