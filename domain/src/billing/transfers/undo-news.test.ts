import { expect, test } from 'vitest';
import type { Day } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { FIRST, membershipOf, payment, reversal } from '../../testing/histories';
import type { TransferStatus } from './records';
import { undoneApprovalNews } from './undo-news';

const RENEWAL = payment('2027-02-20');

function wordsOf(status: TransferStatus, day: Day, hadCounted = true) {
  const rejectionReason = status === 'rechazada' ? 'No llegó' : null;
  const transfer = { status, amount: pesos(49_000), paidOn: RENEWAL.paidOn, rejectionReason };
  const membership = membershipOf([FIRST, RENEWAL, reversal(RENEWAL, day, 'undone')]);
  return undoneApprovalNews(transfer, hadCounted, membership, day)?.paragraphs.join(' ');
}

test.each<[TransferStatus, Day, string]>([
  ['pendiente', '2027-02-25', 'de nuevo su transferencia de $\u00a049.000 del 20/02/2027'],
  ['pendiente', '2027-02-25', 'Su cobertura queda paga hasta el 28/02/2027.'],
  ['pendiente', '2027-04-10', 'Su cobertura está suspendida desde el 10/04/2027.'],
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
