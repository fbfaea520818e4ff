import { describe, expect, test } from 'vitest';
import type { Transfer, TransferStatus } from './records';
import { checkReview, reviewMailFor, transitionOf } from './review';

const REPORTED_DAY = '2027-03-10';
const BANK_DAY = '2027-03-11';
const NOW = { at: '2027-03-12T15:00:00.000Z', latestDeclarationId: 'latest' };

const transfer = (status: TransferStatus, changes: Partial<Transfer> = {}) =>
  ({
    id: 'order-1',
    status,
    revision: 2,
    paidOn: REPORTED_DAY,
    approvals: status === 'aprobada' ? 1 : 0,
    declarationId: 'reported-with',
    holdReason: null,
    ...changes,
  }) as Transfer;

describe('a review of a transfer at revision 2', () => {
  test.each([
    // from, to, day confirmed, revision that the admin saw
    ['pendiente', 'aprobada', BANK_DAY, 2, 'allowed'],
    ['pendiente', 'rechazada', undefined, 2, 'allowed'],
    ['aprobada', 'pendiente', undefined, 2, 'allowed'],
    ['aprobada', 'rechazada', undefined, 2, 'allowed'],
    ['rechazada', 'pendiente', undefined, 2, 'allowed'],
    ['rechazada', 'aprobada', undefined, 2, 'allowed'],
    ['aprobada', 'aprobada', REPORTED_DAY, 1, 'repeat'],
    ['aprobada', 'aprobada', undefined, 1, 'repeat'],
    ['rechazada', 'rechazada', BANK_DAY, 1, 'repeat'],
    ['pendiente', 'pendiente', undefined, 2, 'repeat'],
    ['aprobada', 'rechazada', undefined, 1, 'conflict'],
    ['pendiente', 'aprobada', undefined, 1, 'conflict'],
    ['aprobada', 'aprobada', BANK_DAY, 2, 'conflict'],
  ] as const)('from %s to %s, day %s, seen at %i: %s', (from, status, paidOn, seen, expected) => {
    expect(checkReview(transfer(from), { status, paidOn }, seen)).toBe(expected);
  });
});

describe('the money', () => {
  const FIRST_ENTRY = { id: 'transfer-order-1-1', replaces: null };
  const SECOND_ENTRY = { id: 'transfer-order-1-2', replaces: FIRST_ENTRY.id };

  test.each([
    // from, earlier approvals, to, undoes an approval, enters in the ledger
    ['pendiente', 0, 'aprobada', false, FIRST_ENTRY],
    ['rechazada', 0, 'aprobada', false, FIRST_ENTRY],
    ['pendiente', 1, 'aprobada', false, SECOND_ENTRY],
    ['pendiente', 0, 'rechazada', false, null],
    ['rechazada', 1, 'pendiente', false, null],
    ['aprobada', 1, 'pendiente', true, null],
    ['aprobada', 1, 'rechazada', true, null],
  ] as const)('from %s after %i approvals to %s', (from, approvals, status, undoes, payment) => {
    const transition = transitionOf(transfer(from, { approvals }), { status }, NOW);
    expect([transition.undoesApproval, transition.payment]).toEqual([undoes, payment]);
  });
});

describe('the record', () => {
  const held = transfer('aprobada', { holdReason: 'wrong-amount' });
  const rejected = transfer('rechazada', { rejectionReason: 'No llegó' });

  test.each([
    [
      'approved takes the day of the bank, and forgets a rejection',
      rejected,
      'aprobada',
      { paidOn: BANK_DAY, approvals: 1, reviewedAt: NOW.at, rejectionReason: null },
    ],
    [
      'rejected keeps the reason and its own day, and is no longer held',
      held,
      'rechazada',
      { rejectionReason: 'Duplicada', reviewedAt: NOW.at, holdReason: null },
    ],
    [
      'pending again is unreviewed, and shows the latest declaration',
      rejected,
      'pendiente',
      { reviewedAt: null, rejectionReason: null, declarationId: 'latest' },
    ],
  ] as const)('%s', (_, before, status, changes) => {
    const review = { status, paidOn: BANK_DAY, reason: 'Duplicada' };
    expect(transitionOf(before, review, NOW).transfer).toEqual({
      ...before,
      status,
      revision: 3,
      ...changes,
    });
  });

  test('keeps the day that was reported when the admin confirms no other', () => {
    const approved = transitionOf(transfer('pendiente'), { status: 'aprobada' }, NOW);
    expect(approved.transfer.paidOn).toBe(REPORTED_DAY);
  });
});

test.each([
  ['aprobada', null, 'transfer-approved'],
  ['aprobada', 'wrong-amount', null],
  ['rechazada', null, 'transfer-rejected'],
  ['pendiente', null, null],
] as const)('a transfer left %s, with hold %s, e-mails %s', (status, holdReason, template) => {
  expect(reviewMailFor(transfer(status, { holdReason }))).toBe(template);
});

test('a transfer that had been approved e-mails that it is pending again', () => {
  expect(reviewMailFor(transfer('pendiente', { approvals: 1 }))).toBe('transfer-reopened');
});
