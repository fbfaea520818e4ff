import { withAttempt } from '@cobijo/domain/billing/orders/card-attempts';
import type { CardAttempt, Order } from '@cobijo/domain/billing/orders/records';
import { expect, test } from 'vitest';
import { orderOutcome } from './order-outcome';

type News = readonly [paymentId: string, outcome: CardAttempt['outcome']];

const orderAfter = (status: Order['status'], news: readonly News[]) =>
  news.reduce(
    (order, [paymentId, outcome]) => ({
      ...order,
      ...withAttempt(order, { paymentId, outcome, detail: '' }),
    }),
    { status, cardAttempt: null } as Order,
  );

const PAID: News = ['2', 'credited'];

test.each([
  ['the payment that counted', [PAID, ['3', 'held']], '2', 'paid'],
  ['a second payment', [PAID, ['3', 'held']], '3', 'held'],
  ['a second payment in review', [PAID, ['3', 'in-review']], '3', 'in-review'],
  ['a second payment that was refunded', [PAID, ['3', 'held'], ['3', 'returned']], '3', 'returned'],
  ['a second payment that was credited', [PAID, ['3', 'held'], ['3', 'credited']], '3', 'paid'],
  ['a second try that was declined', [PAID, ['3', 'declined']], '3', 'paid-otherwise'],
  ['a payment that the order does not list', [PAID], '3', 'paid-otherwise'],
  ['a decline from before the payment', [['1', 'declined'], PAID], '1', 'paid'],
  ['a card payment after a transfer', [['3', 'held']], '3', 'held'],
  ['the same, with no id in the address', [['3', 'held']], undefined, 'held'],
] as const)('on a paid order, %s', (_, news, paymentId, outcome) => {
  const arrival = { expectsPayment: true, paymentId, isSynced: true };
  expect(orderOutcome(orderAfter('paid', news), arrival)).toBe(outcome);
});

test('a second payment is awaited until the server has asked about it', () => {
  const arrival = { expectsPayment: true, paymentId: '3', isSynced: false };
  expect(orderOutcome(orderAfter('paid', [PAID]), arrival)).toBe('waiting');
});

test('a decline remembers its review, however often it is notified', () => {
  const declined: News = ['1', 'declined'];
  const attemptAfter = (...news: News[]) => orderAfter('open', news).cardAttempt;
  expect(attemptAfter(['1', 'in-review'], declined, declined)?.wasInReview).toBe(true);
  expect(attemptAfter(declined)?.wasInReview).toBeUndefined();
});
