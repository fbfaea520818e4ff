import { expect, test } from 'vitest';
import { readFee } from './fee';

const charge = (type: string, from: string, original: number, refunded = 0) => ({
  type,
  accounts: { from },
  amounts: { original, refunded },
});
const listed = [
  { amount: 2450.01, fee_payer: 'collector' },
  { amount: 900, fee_payer: 'payer' },
];

test.each([
  ['only the fees that we pay', { charges_details: [], fee_details: listed }, 245_001],
  [
    'the charges, less what a refund gave back, and no tax',
    {
      charges_details: [
        charge('fee', 'collector', 2450.01, 450),
        charge('fee', 'payer', 900),
        charge('tax', 'collector', 70),
      ],
      fee_details: listed,
    },
    200_001,
  ],
  ['no fee', { fee_details: [] }, 0],
  ['silence as unknown', {}, null],
  ['nonsense as unknown', { charges_details: 'x', fee_details: [{ amount: 'mucho' }] }, null],
])('reads %s', (_, answer, fee) => {
  expect(readFee(answer)).toBe(fee);
});
