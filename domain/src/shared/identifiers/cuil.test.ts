import { describe, expect, it } from 'vitest';
import vectors from '../../testing/vectors.json';
import { dniOf, formatCuil, readCuil } from './cuil';
import { readDni } from './dni';

describe('readCuil', () => {
  it.each(vectors.cuil)('reads $input: $note', ({ input, value, dni, error }) => {
    expect(readCuil(input)).toEqual(error ? { ok: false, error } : { ok: true, value });
    if (value) expect(dniOf(value)).toBe(dni);
  });

  it('refuses an unknown prefix even when the check digit is right', () => {
    expect(readCuil('11-99123456-1')).toEqual({ ok: false, error: 'prefix' });
  });

  it('catches any one mistyped digit', () => {
    const cuil = '20991234587';
    const typos = Array.from(cuil).flatMap((_, at) =>
      Array.from('0123456789', (digit) => cuil.slice(0, at) + digit + cuil.slice(at + 1)),
    );
    expect(new Set(typos.filter((typo) => readCuil(typo).ok))).toEqual(new Set([cuil]));
  });
});

it('shows a CUIL in three groups', () => {
  expect(formatCuil('20099990016')).toBe('20-09999001-6');
});

it.each([
  ['99.123.458', { value: '99123458' }],
  ['09999001', { value: '9999001' }],
  [' ', { error: 'empty' }],
  ['123456', { error: 'format' }],
  ['20991234587', { error: 'format' }],
])('reads the DNI %j', (text, reading) => {
  expect(readDni(text)).toMatchObject(reading);
});
