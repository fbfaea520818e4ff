import { expect, test } from 'vitest';
import { wasRefundedInFull } from './holds-cuil';
import type { LedgerMovement, ReversalReason } from './types';

const entry = { termId: 1, paidOn: '2027-01-31', recordedAt: '2027-01-31T12:00:00Z', periods: [] };
const paid = (id: string, more = {}): LedgerMovement => ({
  ...entry,
  id,
  kind: 'payment',
  ...more,
});
const reversed = (reverses: string, reason: ReversalReason): LedgerMovement => ({
  ...entry,
  id: `${reverses}-back`,
  kind: 'reversal',
  reverses,
  reason,
});

test.each([
  ['one payment, kept', [paid('a')], false],
  ['one payment, refunded', [paid('a'), reversed('a', 'refund')], true],
  ['one of two refunded', [paid('a'), paid('b'), reversed('b', 'refund')], false],
  [
    'one undone and one refunded',
    [paid('a'), paid('b'), reversed('a', 'undone'), reversed('b', 'refund')],
    true,
  ],
  ['a chargeback', [paid('a'), reversed('a', 'chargeback')], false],
  [
    'a chargeback that we won and then refunded',
    [paid('a'), reversed('a', 'chargeback'), paid('b', { replaces: 'a' }), reversed('b', 'refund')],
    true,
  ],
  [
    'an import with its renewal refunded',
    [paid('a', { kind: 'opening' }), paid('b'), reversed('b', 'refund')],
    false,
  ],
])('%s', (_case, ledger, expected) => {
  expect(wasRefundedInFull({ id: 1, ending: null }, ledger)).toBe(expected);
});

test.each(['fraud', 'death'] as const)('an ending for %s keeps the CUIL', (reason) => {
  const term = { id: 1, ending: { reason, endsOn: '2027-02-01' } };
  expect(wasRefundedInFull(term, [paid('a'), reversed('a', 'refund')])).toBe(false);
});
