import { expect, test } from 'vitest';
import { cardRefundOutcome, mustBePaidByHand, type CardRefundOutcome } from './card-refunds';

test.each([
  ['approved', 'refunded', 'refunded'],
  ['rejected', 'refunded', 'refunded'],
  ['approved', 'approved', 'pending'],
  ['in_process', 'approved', 'pending'],
  ['rejected', 'approved', 'refused'],
  ['cancelled', 'approved', 'refused'],
])('a refund answered %s, of a payment that is then %s, is %s', (answer, status, outcome) => {
  expect(cardRefundOutcome(answer, status)).toBe(outcome);
});

test.each<[CardRefundOutcome[], boolean]>([
  [['refused'], true],
  [['refunded', 'refused'], true],
  [['pending', 'refused'], false],
  [['refunded'], false],
])('card refunds that are %j fall to an admin: %s', (outcomes, expected) => {
  expect(mustBePaidByHand(outcomes)).toBe(expected);
});
