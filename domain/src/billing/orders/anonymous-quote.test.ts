import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { quoteForAnonymousCheckout, quoteForAnonymousReport } from './anonymous-quote';
import type { Quote } from './quote';

const monthAt = (price: number, lastDay: string): Quote => ({
  termId: null,
  periods: [
    { planId: 'esencial', billing: 'monthly', months: 1, price: pesos(price), dueOn: null },
  ],
  total: pesos(price),
  lastDay,
});
const BEFORE_RISE = monthAt(49_000, '2027-02-05');
const AFTER_RISE = monthAt(55_000, '2027-02-12');

test.each([
  ['the old price, in time', 49_000, '2027-02-05', AFTER_RISE, BEFORE_RISE],
  ['the old price, too late', 49_000, '2027-02-06', AFTER_RISE, AFTER_RISE],
  ['the new price', 55_000, '2027-02-05', AFTER_RISE, AFTER_RISE],
  ['no price at all', 1, '2027-02-05', AFTER_RISE, AFTER_RISE],
  ['no price, with only an order to buy', 1, '2027-02-05', null, BEFORE_RISE],
  ['no price, with nothing to buy', 1, '2027-02-06', null, null],
])('a report of %s', (_, amount, paidOn, due, expected) => {
  expect(quoteForAnonymousReport([BEFORE_RISE], { amount: pesos(amount), paidOn }, due)).toBe(
    expected,
  );
});

test('a checkout keeps the price of an order until its last day', () => {
  expect(quoteForAnonymousCheckout([BEFORE_RISE], AFTER_RISE, '2027-02-05')).toBe(BEFORE_RISE);
  expect(quoteForAnonymousCheckout([BEFORE_RISE], AFTER_RISE, '2027-02-06')).toBe(AFTER_RISE);
});
