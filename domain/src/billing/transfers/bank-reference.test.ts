import { expect, test } from 'vitest';
import { NO_REFERENCE, referenceKeyOf, spellingsOf, UNREPORTED_REFERENCE } from './bank-reference';

test.each([
  ['000770022', '770022'],
  ['770.022', '770022'],
  ['ab-12', 'AB12'],
  ['0000', null],
  ['no tengo', null],
  [UNREPORTED_REFERENCE, null],
  [NO_REFERENCE, null],
])('the key of %s is %s', (reference, key) => {
  expect(referenceKeyOf(reference)).toBe(key);
});

test('the spellings of a reference differ in their zeros, and fit one query', () => {
  expect(spellingsOf('0770-022', 2)).toEqual(['0770-022', '770022', '0770022', '00770022']);
  expect(spellingsOf('0770-022', 59)).toHaveLength(30);
  expect(spellingsOf(UNREPORTED_REFERENCE)).toEqual([]);
});
