import { expect, test } from 'vitest';
import {
  cardRefundOutcome,
  goesToAdmin,
  isLastLook,
  isUnverified,
  minutesBeforeRetry,
  outcomeOfAll,
  triesAfter,
  type CardRefundOutcome,
  type RefundAnswer,
  type RefundTries,
} from './card-refunds';

const KEPT = { status: 'approved', refunded: 0 };
const LAST_LOOK = { unconfirmedTries: 3 };

test.each<[RefundAnswer, string[], RefundTries, CardRefundOutcome]>([
  ['accepted', [], {}, 'pending'],
  ['declined', [], {}, 'refused'],
  ['declined', ['in_process'], {}, 'pending'],
  ['empty', [], {}, 'unconfirmed'],
  ['empty', ['approved'], {}, 'pending'],
  ['empty', ['rejected'], {}, 'refused'],
  ['empty', ['cancelled'], {}, 'refused'],
  ['empty', ['rejected'], { refusals: 1 }, 'unconfirmed'],
  ['none', ['rejected'], {}, 'unconfirmed'],
  ['none', [], LAST_LOOK, 'refused'],
  ['none', ['authorized'], LAST_LOOK, 'pending'],
])('the answer %s, with the refunds %j after %j, is %s', (answer, statuses, tries, outcome) => {
  const refunds = statuses.map((status) => ({ status, amount: 100 }));
  expect(cardRefundOutcome(answer, KEPT, refunds, tries)).toBe(outcome);
});

test('a refunded payment outweighs a refusal, and an earlier partial refund does not', () => {
  const refunds = [{ status: 'approved', amount: 100 }];
  const outcomeIf = (status: string) =>
    cardRefundOutcome('declined', { status, refunded: 100 }, refunds, {});
  expect([outcomeIf('refunded'), outcomeIf('approved')]).toEqual(['refunded', 'refused']);
});

test.each<[CardRefundOutcome[], CardRefundOutcome]>([
  [['refunded', 'refused'], 'refused'],
  [['pending', 'refused'], 'pending'],
  [['unconfirmed', 'refused'], 'unconfirmed'],
  [['refunded'], 'refunded'],
])('card refunds that are %j are together %s', (outcomes, expected) => {
  expect(outcomeOfAll(outcomes)).toBe(expected);
});

test('a refund that cannot be read goes to an admin after 22 hours, and its last try only looks', () => {
  let tries: RefundTries = {};
  let minutes = 0;
  for (let attempts = 0; !goesToAdmin(tries, 'unread'); attempts++) {
    expect(isLastLook(tries)).toBe(false);
    tries = triesAfter(tries, 'unread');
    minutes += minutesBeforeRetry(attempts);
  }
  expect(Math.floor(minutes / 60)).toBe(22);
  expect(isLastLook(tries)).toBe(true);
  expect(isUnverified(triesAfter(tries, 'unread'))).toBe(true);
  expect(isUnverified(triesAfter(tries, 'refused'))).toBe(false);
  expect(isLastLook(triesAfter(tries, 'pending'))).toBe(false);
});
