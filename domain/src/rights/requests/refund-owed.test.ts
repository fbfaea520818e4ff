import { expect, it } from 'vitest';
import { pesos } from '../../shared/money';
import { refundOwed } from './refund-owed';
import { ANCHOR, FIRST, membershipOf, payment, reversal } from '../../testing/histories';
import type { LedgerMovement } from '../../membership/types';

const SECOND = payment('2027-02-10');
const owed = (ledger: LedgerMovement[], endsOn: string) =>
  refundOwed(membershipOf(ledger).term!, endsOn, ledger);

it('owes the whole premium for an ending on the first day', () => {
  expect(owed([FIRST], ANCHOR)).toMatchObject({ days: 29, amount: pesos(49_000) });
});

it('owes the unused days of one premium and all of the next', () => {
  expect(owed([FIRST, SECOND], '2027-02-28')).toEqual({
    from: '2027-02-28',
    through: '2027-03-31',
    days: 32,
    amount: pesos(49_000 + 49_000 / 29),
    isWhole: true,
  });
});

it('owes nothing past the charge date, or for money already given back', () => {
  expect(owed([FIRST], '2027-03-01')).toBeNull();
  expect(owed([FIRST, SECOND, reversal(SECOND, '2027-02-12')], '2027-03-01')).toBeNull();
});
