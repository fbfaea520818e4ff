import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMoney, pesos, sumOf } from './money';
import { readMoney } from './read-money';
import vectors from '../testing/vectors.json';

describe('readMoney', () => {
  it.each(vectors.money)('reads $input', ({ input, value, error }) => {
    expect(readMoney(input)).toEqual(error ? { ok: false, error } : { ok: true, value });
  });

  it.each(['1e5', '0x10', '--5', '$', '49.0000', '1,2,3', '9'.repeat(16)])('refuses %s', (text) => {
    expect(readMoney(text)).toEqual({ ok: false, error: 'format' });
  });

  it('reads back whatever formatMoney writes', () => {
    fc.assert(
      fc.property(fc.integer({ min: -1e13, max: 1e13 }), (value) => {
        expect(readMoney(formatMoney(value))).toEqual({ ok: true, value });
      }),
      { seed: 1 },
    );
  });
});

it.each([
  [0, '$\u00a00'],
  [5, '$\u00a00,05'],
  [4_900_000, '$\u00a049.000'],
  [124_200_050, '$\u00a01.242.000,50'],
  [-123_450, '-$\u00a01.234,50'],
])('formats %i centavos as %s', (amount, text) => {
  expect(formatMoney(amount)).toBe(text);
});

it('keeps amounts whole where floats do not', () => {
  expect(sumOf([pesos(1.15), pesos(0.1), pesos(0.2)])).toBe(145);
});
