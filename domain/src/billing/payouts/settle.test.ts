import { describe, expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { ACCOUNT, duePayout, filedPayout } from '../../testing/payouts';
import { shareAmong, withAccount, withAmount } from './amend';
import { dutyProblem } from './duties';
import { filingProblem, rejectedFromFile, sendingProblem } from './filing';
import type { Payout } from './records';
import { reopenPayout, settlePayout } from './settle';

const NOW = { at: '2027-02-03T12:00:00.000Z', today: '2027-02-03' };
const PAYMENT = { paidOn: '2027-02-02', paidBy: 'company', reference: '881' } as const;
const OTHER_ACCOUNT = { ...ACCOUNT, cbu: '9990001800000000000024' };

describe('a payout that changed after it went in a file', () => {
  const lowered = filedPayout({ amount: pesos(9000) });
  const paid = settlePayout(lowered, { ...PAYMENT, asFiled: true }, NOW.at) as Payout;

  test.each([lowered, filedPayout({ amount: 0 }), filedPayout({ account: OTHER_ACCOUNT })])(
    'stops its file, and is not marked as paid unawares',
    (payout) => {
      expect(sendingProblem(payout)).toContain('Salió en el lote LPBCDFGH');
      expect(() => settlePayout(payout, PAYMENT, NOW.at)).toThrow('Salió en el lote LPBCDFGH');
    },
  );

  test('is paid as the file said, and keeps the excess apart', () => {
    expect(paid).toMatchObject({
      amount: pesos(49_000),
      excess: { amount: pesos(40_000), status: 'open' },
    });
    const moved = filedPayout({ account: OTHER_ACCOUNT });
    expect(settlePayout(moved, { ...PAYMENT, asFiled: true }, NOW.at)?.account).toEqual(ACCOUNT);
  });

  test('owes only what it did when it bounces, and may go in another file', () => {
    const reopened = reopenPayout(paid, { revision: 0, cause: 'returned' }, NOW) as Payout;
    expect(reopened).toMatchObject({
      amount: pesos(9000),
      undone: [{ amount: pesos(49_000), excess: pesos(40_000) }],
    });
    expect([reopened.excess, filingProblem(reopened)]).toEqual([undefined, null]);
  });

  test('stays in its file when it was marked by mistake', () => {
    const reopened = reopenPayout(paid, { revision: 0, cause: 'mistake' }, NOW) as Payout;
    expect(filingProblem(reopened)).toBe('Ya salió en el lote LPBCDFGH.');
  });
});

test('only a payout that is in no file is cancelled when nothing is owed', () => {
  expect(withAmount(duePayout(), 0, NOW.at).status).toBe('cancelled');
  expect(withAmount(filedPayout(), 0, NOW.at)).toMatchObject({
    status: 'due',
    amount: 0,
    revision: 1,
  });
});

test('the insurer pays only claims', () => {
  expect(() => settlePayout(duePayout(), { ...PAYMENT, paidBy: 'insurer' }, NOW.at)).toThrow(
    'solo paga siniestros',
  );
});

test.each<[string, Payout[], number, number[], number]>([
  ['one in no file takes it all', [duePayout()], 60_000, [60_000], 0],
  ['one in a file never rises', [filedPayout()], 60_000, [49_000], 11_000],
  ['the filed one is served first', [duePayout(), filedPayout()], 30_000, [30_000, 0], 0],
  ['two in no file become one', [duePayout(), duePayout()], 60_000, [60_000, 0], 0],
])('what a source owes is shared: %s', (_, unpaid, owed, amounts, left) => {
  const { shares, rest } = shareAmong(unpaid, pesos(owed));
  expect([shares.map(({ amount }) => amount / 100), rest / 100]).toEqual([amounts, left]);
});

test.each<[string, string[], boolean]>([
  ['who accepted', ['doctor', 'till'], false],
  ['who accepted', ['doctor'], true],
  ['who accepted', ['doctor', 'clerk'], true],
  ['who entered the account', ['clerk', 'till'], false],
  ['anyone else', ['doctor', 'clerk', 'till'], true],
])('%s, among %j, may pay: %s', (who, payers, mayPay) => {
  const uid = { 'who accepted': 'doctor', 'who entered the account': 'clerk' }[who] ?? 'till';
  expect(
    dutyProblem({ acceptedBy: ['doctor'], accountEnteredBy: 'clerk' }, uid, payers) === null,
  ).toBe(mayPay);
});

test('an account that the bank would not take is asked for again, or marked until it changes', () => {
  const source = { kind: 'claim', id: 'claim', part: 1 } as const;
  expect(rejectedFromFile(filedPayout(), NOW.at).account).toBeNull();
  const rejected = rejectedFromFile(filedPayout({ source }), NOW.at);
  const paid = settlePayout(rejected, PAYMENT, NOW.at) as Payout;
  const undone = (cause: 'mistake' | 'returned') =>
    reopenPayout(paid, { revision: paid.revision, cause }, NOW) as Payout;
  const changed = rejectedFromFile(filedPayout({ source, account: OTHER_ACCOUNT }), NOW.at);
  for (const payout of [rejected, undone('returned')])
    expect(payout).toMatchObject({ account: ACCOUNT, hasAccountFailed: true });
  for (const payout of [undone('mistake'), withAccount(rejected, OTHER_ACCOUNT), changed])
    expect(payout).not.toHaveProperty('hasAccountFailed');
});
