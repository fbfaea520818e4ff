import { expect, test } from 'vitest';
import { duePayout } from '../../testing/payouts';
import type { Payout } from '../payouts/records';
import { balancesOf } from './entry';
import { payoutPostings } from './postings';

const PAYMENT = { paidOn: '2027-01-31', paidBy: 'company', reference: '881' } as const;
const CLAIM = { kind: 'claim', id: 'claim', part: 1 } as const;

const booked = (changes: Partial<Payout>) =>
  payoutPostings(duePayout({ amount: 1000, ...changes }))
    .filter(({ lines }) => lines.length > 0)
    .map((each) => [each.day, balancesOf(each)]);

test('a refund adds only what it sent too much, since its payment books the rest', () => {
  expect(booked({ payment: PAYMENT })).toEqual([]);
  expect(
    booked({
      payment: PAYMENT,
      excess: { amount: 400, status: 'recovered', closedOn: '2027-02-09' },
    }),
  ).toEqual([
    ['2027-01-31', { differences: 400, bank: -400 }],
    ['2027-02-09', { differences: -400, bank: 400 }],
  ]);
});

test('a claim that was cancelled once in a file is not charged to the insurer', () => {
  expect(
    booked({ source: CLAIM, payment: PAYMENT, excess: { amount: 1000, status: 'written-off' } }),
  ).toEqual([['2027-01-31', { differences: 1000, bank: -1000 }]]);
});

test.each([
  ['returned', '2027-02-03'],
  ['mistake', '2027-01-31'],
] as const)('a payment undone as %s comes off %s, for what it had sent', (cause, day) => {
  const undone = [
    {
      ...PAYMENT,
      cause,
      amount: 1500,
      excess: 500,
      at: '2027-03-01T12:00:00.000Z',
      on: '2027-02-03',
    },
  ];
  expect(booked({ source: CLAIM, undone })).toEqual([
    ['2027-01-31', { claims: 1000, differences: 500, bank: -1500 }],
    [day, { claims: -1000, differences: -500, bank: 1500 }],
  ]);
});
