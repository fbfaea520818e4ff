import { describe, expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { ANA, BETO, credit, transferOf } from '../../testing/accounts';
import { UNREPORTED_REFERENCE } from '../transfers/bank-reference';
import { paymentIdOf } from '../transfers/ledger-ids';
import type { Transfer } from '../transfers/records';
import type { StatementRow } from './records';
import { isSameCredit, otherUsesOfReference, usedReferenceWarning } from './reference-uses';

const betos = transferOf(BETO);
const anas = (changes: Partial<Transfer> = {}) =>
  transferOf(ANA, { status: 'aprobada', ...changes });
const rowOf = (paymentId: string | null, reference: string) =>
  ({ paymentId, holder: { name: 'Ana Paz' }, credit: credit({ reference }) }) as StatementRow;

describe("the other uses of Beto's reference 770022", () => {
  test.each([
    ['an approved transfer', [anas({ bankReference: '00770022' })], [], 1],
    ['one with its statement row', [anas()], [rowOf(paymentIdOf(anas()), '0770022')], 1],
    ['a row that was held or linked', [], [rowOf('manual-1', '770022')], 1],
    ['a transfer that the bank knows by another', [anas()], [rowOf(paymentIdOf(anas()), '5')], 0],
    ['a row that was set aside', [], [rowOf(null, '770022')], 0],
    ['an approval that was undone', [anas({ status: 'pendiente', approvals: 1 })], [], 0],
  ])('%s', (_, transfers, rows, count) => {
    expect(otherUsesOfReference(betos, transfers, rows)).toHaveLength(count);
  });

  test('the placeholder of unreported transfers is no reference', () => {
    const placeholder = { bankReference: UNREPORTED_REFERENCE };
    expect(otherUsesOfReference(transferOf(BETO, placeholder), [anas(placeholder)], [])).toEqual(
      [],
    );
  });

  test('the warning names who, how much and when', () => {
    expect(usedReferenceWarning(betos, otherUsesOfReference(betos, [anas()], []))).toContain(
      'La referencia 770022 ya se usó en un pago de Ana Paz, por $\u00a049.000, del 26/02/2027.',
    );
    expect(usedReferenceWarning(betos, [])).toBeNull();
  });
});

test.each([
  ['the same amount and day', {}, true],
  ['a day 20 days before', { paidOn: '2027-02-06' }, true],
  ['the month before', { paidOn: '2027-01-26' }, false],
  ['another amount', { amount: pesos(115_000) }, false],
  ["an admin's word that there were two", { isRepeatConfirmed: true }, false],
] as const)('whether one reference with %s is one credit', (_, changes, expected) => {
  const uses = otherUsesOfReference(betos, [anas(changes)], []);
  expect(uses.map((use) => isSameCredit(betos, use))).toEqual([expected]);
});
