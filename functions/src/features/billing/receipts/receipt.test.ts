import { formatMoney, pesos } from '@cobijo/domain/shared/money';
import { months } from '@cobijo/domain/testing/histories';
import { expect, test } from 'vitest';
import { periodFacts, type Receipt } from './receipt';

test.each([
  [98_000, []],
  [105_000, [['Pagado de más', formatMoney(pesos(7_000))]]],
  [97_000, [['Diferencia no cobrada', formatMoney(pesos(-1_000))]]],
])('the rows of two premiums add up to a payment of %i', (amount, extra) => {
  const receipt = { payment: { amount: pesos(amount), periods: months(2) } } as Receipt;
  expect(periodFacts(receipt).slice(2)).toEqual(extra);
});
