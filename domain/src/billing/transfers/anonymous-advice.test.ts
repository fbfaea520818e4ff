import { expect, test } from 'vitest';
import { formatMoney, pesos } from '../../shared/money';
import { adviceIfTheirs } from './anonymous-advice';

test('a report of the right amount is promised to count', () => {
  expect(adviceIfTheirs({})).toContain('el pago cuenta desde');
});

test('a report of another amount is not, and names the right one', () => {
  const advice = adviceIfTheirs({ expectedAmount: pesos(49_000) });
  expect(advice).not.toContain('el pago cuenta');
  expect(advice).toContain(formatMoney(pesos(49_000)));
  expect(advice).toContain('retenido');
});
