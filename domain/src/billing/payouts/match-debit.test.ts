import { expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { ACCOUNT, BATCH, duePayout, filedPayout } from '../../testing/payouts';
import type { Debit } from '../bank-statements/types';
import { matchDebit, STRAY_DEBIT, withRivalsDoubted } from './match-debit';
import type { Payout, PayoutBatch } from './records';

const debitOf = (changes: Partial<Debit>): Debit => ({
  day: '2027-02-02',
  amount: pesos(49_000),
  reference: '',
  text: 'TRANSFERENCIA',
  payer: '',
  occurrence: 1,
  isReferenceShared: false,
  ...changes,
});
const match = (debit: Partial<Debit>, payouts: Payout[], batches: PayoutBatch[] = []) =>
  matchDebit(debitOf(debit), {
    payouts,
    batches,
    problemOf: ({ accountEnteredBy }) => (accountEnteredBy ? 'Usted cargó esta cuenta' : null),
  });

const CUIL = { text: 'TRANSF A 27-99234569-7' };
const BY_HAND = { paidOn: '2027-02-01', paidBy: 'company', reference: '881' } as const;
const paid = (changes: Partial<Payout> = {}) =>
  duePayout({ id: 'paid', status: 'paid', payment: BY_HAND, ...changes });
const bounced = duePayout({
  undone: [{ ...BY_HAND, cause: 'returned', at: '2027-02-03T12:00:00.000Z', on: '2027-02-03' }],
});

test.each<[string, Partial<Debit>, Payout[], string]>([
  [
    'its reference from the file',
    { text: 'Transf lpbcdfgh-001' },
    [filedPayout(), duePayout({ id: 'other' })],
    'certain',
  ],
  ['its CUIL', CUIL, [duePayout()], 'certain'],
  ['its CBU', { text: `A ${ACCOUNT.cbu}` }, [duePayout()], 'certain'],
  ['the reference that treasury typed', { reference: '881' }, [paid(), duePayout()], 'certain'],
  ['only its amount', {}, [duePayout()], 'likely'],
  ['two equal payouts of one person', CUIL, [duePayout(), duePayout({ id: 'other' })], 'likely'],
  ['one paid by hand and another due', CUIL, [duePayout(), paid()], 'likely'],
  ['one under review', CUIL, [duePayout({ isUnderReview: true })], 'likely'],
  ['one that fell after it was filed', CUIL, [filedPayout({ amount: 0 })], 'likely'],
  ['an account that the user entered', CUIL, [duePayout({ accountEnteredBy: 'me' })], 'likely'],
  ['the transfer that bounced', CUIL, [bounced], 'likely'],
  ['a transfer after the bounce', { ...CUIL, day: '2027-02-04' }, [bounced], 'certain'],
  ['another amount', { ...CUIL, amount: pesos(49_000) + 1 }, [duePayout()], 'unmatched'],
  ['a day before the file', { ...CUIL, day: '2027-01-31' }, [filedPayout()], 'unmatched'],
  ['one that another debit paid', CUIL, [paid({ debitId: 'earlier' })], 'unmatched'],
  [
    'one that the insurer paid',
    CUIL,
    [paid({ payment: { ...BY_HAND, paidBy: 'insurer' } })],
    'unmatched',
  ],
  ['one with no account', {}, [duePayout({ account: null })], 'unmatched'],
])('a debit, against %s', (_, debit, payouts, verdict) => {
  expect(match(debit, payouts).verdict).toBe(verdict);
});

test('a batch is matched whole, and is sure only by its code', () => {
  const payouts = [filedPayout(), filedPayout({ id: 'other' }, 1)];
  const lines = payouts.map(({ id, amount }) => ({ payoutId: id, amount, state: 'sent' as const }));
  const batches = [{ ...BATCH, schemaVersion: 1, createdAt: '', createdOn: BATCH.on, lines }];
  const whole = { amount: pesos(98_000) };
  const named = { ...whole, text: `LOTE ${BATCH.code}` };
  expect(match(named, payouts, batches)).toMatchObject({
    verdict: 'certain',
    options: [{ payoutIds: ['refund-task-1', 'other'] }],
  });
  expect(match(whole, payouts, batches).verdict).toBe('likely');
  expect(match(named, [filedPayout({ amount: 1 }), ...payouts.slice(1)], batches).verdict).toBe(
    'likely',
  );
  expect(
    match(named, [filedPayout({ debitId: 'own' }), ...payouts.slice(1)], batches).verdict,
  ).toBe('stray');
});

test('two debits that are sure of one payout are both left to a person', () => {
  const sure = { match: match(CUIL, [duePayout()]) };
  const other = { match: match(CUIL, [duePayout({ id: 'other' })]) };
  expect(withRivalsDoubted([sure, other, sure]).map((row) => row.match.verdict)).toEqual([
    'likely',
    'certain',
    'likely',
  ]);
});

test('a line that the bank sent twice is pointed out, and never sure of another payout', () => {
  const again = { text: `${CUIL.text} lpbcdfgh-001` };
  const sent = filedPayout({ status: 'paid', payment: BY_HAND, debitId: 'first' });
  expect(match(again, [sent]).verdict).toBe('stray');
  expect(match(again, []).verdict).toBe('stray');
  expect(match({ ...again, amount: pesos(294) }, [sent]).verdict).toBe('unmatched');
  for (const other of [duePayout({ id: 'other' }), filedPayout({ id: 'other' }, 1)])
    expect(match(again, [sent, other])).toMatchObject({
      verdict: 'likely',
      options: [{ payoutIds: ['other'], doubt: STRAY_DEBIT }],
    });
  expect(match({ text: `${CUIL.text} LPBCDFGH` }, [filedPayout()]).verdict).toBe('certain');
  expect(match({ text: 'DEBITO ALP234567 SELLOS LP 2027' }, []).verdict).toBe('unmatched');
});
