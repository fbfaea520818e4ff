import { expect, it } from 'vitest';
import { newPolicyNumber, newReferenceCode, newVerificationCode } from './codes';

const everyDraw = Array.from({ length: 40 }, (_, draw) => (bound: number) => draw % bound);

it.each([
  ['reference codes', newReferenceCode, /^CS[^\W_a-z01AEILOU]{6}$/, 27],
  ['verification codes', newVerificationCode, /^[^\W_a-z01AEILOU]{12}$/, 27],
  ['policy numbers', newPolicyNumber, /^P-[1-9]\d{8}$/, 40],
])('draws %s in their shape, from the whole alphabet', (_, create, shape, variety) => {
  const codes = everyDraw.map(create);
  expect(codes.filter((code) => !shape.test(code))).toEqual([]);
  expect(new Set(codes).size).toBe(variety);
});
