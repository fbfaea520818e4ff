import { expect, test } from 'vitest';
import { referenceShownToMember } from './shown-reference';

test.each([
  ['700100', true],
  ['0001-00770022', true],
  ['L18MKX9RP7O4D2W9O6WYVZ', true],
  ['Pague al alias cobijo.nuevo', false],
  ['a1.co/x', false],
  ['LLAME-AL-1155550000', false],
  ['CBU 0000003100010000000001', false],
  ['1'.repeat(31), false],
  ['ver-ya', false],
])("an anonymous report's reference %j is shown: %s", (bankReference, isShown) => {
  expect(referenceShownToMember({ bankReference, isAnonymous: true })).toBe(
    isShown ? bankReference : null,
  );
});

test("the member's own reference is shown as they wrote it", () => {
  expect(referenceShownToMember({ bankReference: 'Operación 12' })).toBe('Operación 12');
});
