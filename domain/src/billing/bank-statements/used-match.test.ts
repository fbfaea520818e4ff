import { expect, test } from 'vitest';
import { usedMatch } from './match-credit';
import type { StatementRow } from './records';

test.each([
  ['held', 'open', true],
  ['held', 'dismissed', true],
  ['held', 'credited', false],
  ['held', 'refunded', false],
  ['approved', undefined, false],
  ['linked', undefined, true],
  ['linked', 'credited', true],
  ['set-aside', undefined, true],
] as const)('a row that is %s, with its held money %s, can be freed: %s', (outcome, held, can) => {
  const holdReason = held ? 'wrong-amount' : null;
  const row = { outcome, holdReason, settledAt: '2027-01-31T15:00:00.000Z' } as StatementRow;
  expect(usedMatch(row, held).canBeFreed).toBe(can);
});
