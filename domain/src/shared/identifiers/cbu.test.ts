import { expect, it } from 'vitest';
import vectors from '../../testing/vectors.json';
import { cbuKind, readCbu } from './cbu';

it.each(vectors.cbu)('reads the CBU $input', ({ input, value, kind, error }) => {
  expect(readCbu(input)).toEqual(error ? { ok: false, error } : { ok: true, value });
  if (value) expect(cbuKind(value)).toBe(kind);
});

it('tells an empty CBU from a wrong one', () => {
  expect(readCbu(' ')).toEqual({ ok: false, error: 'empty' });
});
