import { fileIn } from '../billing/payouts/filing';
import type { Payout } from '../billing/payouts/records';
import { pesos } from '../shared/money';

export const ACCOUNT = {
  holderName: 'Ana Paz',
  taxId: '27992345697',
  cbu: '9990001800000000000017',
};
export const BATCH = { id: 'batch', code: 'LPBCDFGH', on: '2027-02-01' };

/** A refund of $ 49.000 that is ready to be paid. */
export const duePayout = (changes: Partial<Payout> = {}): Payout => ({
  id: 'refund-task-1',
  schemaVersion: 1,
  source: { kind: 'refund', id: 'task', part: 1 },
  refundOf: 'ending',
  sourceNumber: 'SOL-2345-6789',
  memberId: 'ana',
  name: 'Ana Paz',
  amount: pesos(49_000),
  owedAt: '2027-01-31T12:00:00.000Z',
  owedOn: '2027-01-31',
  dueOn: '2027-02-05',
  account: ACCOUNT,
  isUnderReview: false,
  revision: 0,
  status: 'due',
  payment: null,
  closedAt: null,
  ...changes,
});

/** The same, in a payment file of 1 February. `since` is what changed afterwards. */
export const filedPayout = (since: Partial<Payout> = {}, index = 0): Payout => ({
  ...fileIn(duePayout(), BATCH, index),
  ...since,
});
