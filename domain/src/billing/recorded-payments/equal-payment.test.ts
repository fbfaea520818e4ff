import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { pastPayment } from '../../testing/accounts';
import { pastPayments } from '../bank-statements/past-payments';
import type { HeldPayment } from '../held-payments/records';
import { equalPaymentWarning } from './equal-payment';

const MONEY = { amount: pesos(49_000), paidOn: '2027-02-26' } as const;

test.each([
  ['the same cash', { arrival: 'cash' }, true],
  ['a credit of the statement', { awaitsRow: false }, true],
  ['one of 5 days before', { paidOn: '2027-02-21' }, true],
  ['one of 5 days later', { paidOn: '2027-03-03' }, true],
  ['one of 6 days before', { paidOn: '2027-02-20' }, false],
  ['another amount', { amount: pesos(98_000) }, false],
  ['one that was undone', { isUndone: true }, false],
] as const)('recording $ 49.000 after %s', (_, earlier, warns) => {
  expect(equalPaymentWarning(MONEY, [pastPayment(earlier)]) !== null).toBe(warns);
});

test.each([
  ['wrong-amount', true],
  ['overcharged', false],
  ['undercharged', false],
] as const)('an equal amount held as %s was received: %s', (reason, warns) => {
  const held = { ...MONEY, id: 'held', method: 'transfer', status: 'open', reason } as HeldPayment;
  expect(equalPaymentWarning(MONEY, pastPayments([], [held], [])) !== null).toBe(warns);
});
