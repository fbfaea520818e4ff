import { expect, test } from 'vitest';
import type { Day } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { FIRST, membershipOf, payment, reversal } from '../../testing/histories';
import type { LedgerEntry } from '../ledger/records';
import type { Transfer, TransferStatus } from './records';
import { isToldAsReversal, undoneApprovalNews, undoneApprovalOnShow } from './undo-news';

const RENEWAL = payment('2027-02-20');

function wordsOf(status: TransferStatus, day: Day, hadCounted = true) {
  const rejectionReason = status === 'rechazada' ? 'No llegó' : null;
  const transfer = { status, amount: pesos(49_000), paidOn: RENEWAL.paidOn, rejectionReason };
  const membership = membershipOf([FIRST, RENEWAL, reversal(RENEWAL, day, 'undone')]);
  return undoneApprovalNews(transfer, hadCounted, membership, day)?.paragraphs.join(' ');
}

test.each<[TransferStatus, Day, string]>([
  ['pendiente', '2027-02-25', 'de nuevo su transferencia de $\u00a049.000 del 20/02/2027'],
  ['pendiente', '2027-02-25', 'Su próxima cuota vence el 28/02/2027.'],
  [
    'pendiente',
    '2027-04-10',
    'Su cobertura está suspendida desde el 10/04/2027, y tiene un pago en revisión.',
  ],
  ['rechazada', '2027-02-25', 'Motivo: No llegó'],
  ['rechazada', '2027-03-05', 'mantiene su cobertura hasta el 30/03/2027'],
])('an approval that is made %s on %s is told with "%s"', (status, day, words) => {
  expect(wordsOf(status, day)).toContain(words);
});

test('money that was only held takes no cover away', () => {
  expect(wordsOf('pendiente', '2027-02-25', false)).toContain('su cobertura no cambia');
});

test('nothing is said of a transfer that is approved again', () => {
  expect(wordsOf('aprobada', '2027-02-25')).toBeUndefined();
});

test('a suspended member is told to wait or to pay, never both', () => {
  expect(wordsOf('pendiente', '2027-04-10')).toContain('Espérelo');
  expect(wordsOf('pendiente', '2027-04-10')).not.toContain('pague');
  expect(wordsOf('rechazada', '2027-04-10')).toContain('pague lo adeudado');
  expect(wordsOf('rechazada', '2027-04-10')).not.toContain('Espérelo');
});

const PENDING = { id: 't', status: 'pendiente', approvals: 1, reviewedAt: null } as Transfer;
const REJECTED: Transfer = { ...PENDING, status: 'rechazada', reviewedAt: '2027-02-25T15:00:00Z' };
const entry = (id: string, day: Day) =>
  ({ id, kind: 'payment', recordedAt: `${day}T15:00:00Z` }) as LedgerEntry;
const COUNTED = entry('transfer-t-1', '2027-02-20');

test.each<[string, Transfer, LedgerEntry[], Day, boolean | undefined]>([
  ['held, and in review again', PENDING, [], '2027-06-01', false],
  ['held, and rejected', REJECTED, [], '2027-03-27', false],
  ['counted, and rejected', REJECTED, [COUNTED], '2027-02-25', true],
  ['counted once, and then held', { ...PENDING, approvals: 2 }, [COUNTED], '2027-02-25', false],
  ['rejected long ago', REJECTED, [], '2027-03-28', undefined],
  ['rejected, and paid since', REJECTED, [entry('cash', '2027-02-26')], '2027-02-26', undefined],
  ['never approved', { ...REJECTED, approvals: 0 }, [], '2027-02-25', undefined],
])('the account of a transfer that was %s', (_case, transfer, ledger, today, hadCounted) => {
  expect(undoneApprovalOnShow([transfer], ledger, today)?.hadCounted).toBe(hadCounted);
});

test.each([
  ['annulled cash', { reverses: 'manual-1', reason: 'undone' }, true],
  ['a refunded transfer', { reverses: 'transfer-t-1', reason: 'refund' }, true],
  ['an undone approval', { reverses: 'transfer-t-1', reason: 'undone' }, false],
  ['a corrected day', { reverses: 'manual-1', reason: 'undone', correctedTo: '2027-02-01' }, false],
])('whether %s is told as a reversal', (_case, undone, isTold) => {
  expect(isToldAsReversal(undone as LedgerEntry & { kind: 'reversal' })).toBe(isTold);
});
