import { expect, test } from 'vitest';
import { LAUNCH_PRICES, type PriceList } from '../../catalogue/prices';
import { pesos } from '../../shared/money';
import { ANCHOR, FIRST, membershipOf, months, period, termFrom } from '../../testing/histories';
import type { PaymentMethod } from '../ledger/records';
import { priceKeyOf } from '../prices/member-prices';
import { priceDifferenceOf } from './price-difference';

const [launch] = LAUNCH_PRICES;
const from = (day: string, esencial: number): PriceList => [
  launch,
  { from: day, monthly: { ...launch.monthly, esencial: pesos(esencial) } },
];

/** Paid through 28 February, and told of the new price for `toldFor`. */
function termTold(prices: PriceList, toldFor?: string) {
  const priceNotices = toldFor ? { [priceKeyOf(prices[1]!)]: toldFor } : {};
  return membershipOf([FIRST], { terms: [termFrom(ANCHOR, { priceNotices })] }).term;
}

const worded = (...args: Parameters<typeof priceDifferenceOf>) => {
  const difference = priceDifferenceOf(...args);
  return difference && `${difference.reason} ${difference.amount / 100}`;
};

test.each<[string, PaymentMethod, PriceList, string | undefined, string | null]>([
  ['no change', 'debit', LAUNCH_PRICES, undefined, null],
  ['a cut the day before', 'debit', from('2027-02-27', 45_000), undefined, 'overcharged 4000'],
  ['a cut under a checkout', 'card', from('2027-02-27', 45_000), undefined, 'overcharged 4000'],
  ['a cut after the charge date', 'debit', from('2027-03-01', 45_000), undefined, null],
  ['a rise that applies', 'debit', from('2027-01-15', 60_000), '2027-02-28', 'undercharged 11000'],
  ['a rise still in its notice', 'debit', from('2027-01-15', 60_000), '2027-03-01', null],
  ['an order that kept its price', 'card', from('2027-01-15', 60_000), '2027-02-28', null],
])('a renewal of 49.000 on its day: %s', (_, method, prices, toldFor, difference) => {
  const payment = { termId: 1, method, paidOn: '2027-02-28', periods: months(1) };
  expect(worded(payment, termTold(prices, toldFor), prices)).toBe(difference);
});

test('arrears are each priced on their own charge date', () => {
  const prices = from('2027-03-15', 45_000);
  const payment = { termId: 1, method: 'card' as const, paidOn: '2027-04-10', periods: months(2) };
  expect(worded(payment, termTold(prices), prices)).toBe('overcharged 4000');
});

test.each<[PaymentMethod, 'monthly' | 'annual', number, string | null]>([
  ['card', 'monthly', 45_000, 'overcharged 4000'],
  ['transfer', 'annual', 45_000, 'overcharged 43200'],
  ['debit', 'monthly', 60_000, null],
])('a first %s payment, %s, once the price is %i', (method, billing, price, difference) => {
  const payment = { termId: 1, method, paidOn: ANCHOR, periods: [period(billing)] };
  expect(worded(payment, null, from(ANCHOR, price))).toBe(difference);
});
