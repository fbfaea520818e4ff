import { describe, expect, test } from 'vitest';
import type { LedgerEntry } from '../../billing/ledger/records';
import type { Ending, LedgerMovement } from '../../membership/types';
import { pesos } from '../../shared/money';
import { ANCHOR, membershipOf, months, payment, reversal, termFrom } from '../../testing/histories';
import type { MemberRequest, Refund, RequestStatus } from './records';
import {
  outstandingRefund,
  refundTaskChange,
  termsToReviewForRefund,
  type RefundCause,
} from './refund-task';

const entry = (movement: LedgerMovement) => ({ ...movement, amount: pesos(49_000) }) as LedgerEntry;

// The card pays through 28 February, and the transfer pays March.
const CARD = entry(payment(ANCHOR, months(1), 'mp-7'));
const TRANSFER = entry(payment('2027-02-02', months(1), 'transfer-a-1'));
const CARD_RETURNED = entry(reversal(CARD, '2027-02-05'));
const CANCELLATION: Ending = { reason: 'cancellation', endsOn: '2027-03-01' };
const WITHDRAWAL: Ending = { reason: 'withdrawal', endsOn: '2027-02-05' };

const refund = (amount: number, changes: Partial<Refund> = {}): Refund => ({
  termId: 1,
  amount: pesos(amount),
  settled: 0,
  paymentIds: [],
  cardPaymentIds: [],
  provider: 'idle',
  ...changes,
});
const task = (status: RequestStatus, owed: Refund) =>
  ({ status, refund: owed, workDue: '2027-02-05' }) as MemberRequest;

describe('what is outstanding', () => {
  const BOTH = [CARD, TRANSFER];
  const WHOLE = { paymentIds: [CARD.id, TRANSFER.id], cardPaymentIds: ['7'] };
  const MARCH_SETTLED = refund(49_000, { settled: pesos(49_000) });
  const ASKING = refund(98_000, { ...WHOLE, provider: 'asking' });

  test.each<[string, Ending | null, LedgerEntry[], MemberRequest | null, Refund]>([
    ['nothing, for a term with no ending', null, BOTH, null, refund(0)],
    ['the unused time, for a cancellation', CANCELLATION, BOTH, null, refund(49_000)],
    ['nothing, when no paid day goes unused', CANCELLATION, [CARD], null, refund(0)],
    ['every payment, for a withdrawal', WITHDRAWAL, BOTH, null, refund(98_000, WHOLE)],
    ['the same, while the provider is asked', WITHDRAWAL, BOTH, task('open', ASKING), ASKING],
    [
      'only the transfer, once the card is refunded',
      WITHDRAWAL,
      [...BOTH, CARD_RETURNED],
      task('open', ASKING),
      refund(49_000, { paymentIds: [TRANSFER.id] }),
    ],
    [
      'nothing, once the unused time is waived',
      CANCELLATION,
      BOTH,
      task('refused', MARCH_SETTLED),
      refund(0, { settled: pesos(49_000) }),
    ],
    [
      'nothing, when more was paid than is now owed',
      CANCELLATION,
      [CARD],
      task('done', MARCH_SETTLED),
      refund(0, { settled: pesos(49_000) }),
    ],
    [
      'the rest, by hand, for a withdrawal after unused time was paid',
      WITHDRAWAL,
      BOTH,
      task('done', MARCH_SETTLED),
      refund(49_000, { ...WHOLE, settled: pesos(49_000), cardPaymentIds: [] }),
    ],
    [
      'everything, for a withdrawal after unused time was waived',
      WITHDRAWAL,
      BOTH,
      task('refused', MARCH_SETTLED),
      refund(98_000, WHOLE),
    ],
  ])('is %s', (_, ending, ledger, earlierTask, expected) => {
    const { term } = membershipOf(ledger, { terms: [termFrom(ANCHOR, { ending })] });
    expect(outstandingRefund(term!, ledger, earlierTask)).toEqual(expected);
  });
});

describe('the task', () => {
  const OPEN = task('open', refund(98_000));
  const DONE = task('done', refund(98_000));
  const OWED = refund(49_000);
  const ASKING = refund(49_000, { provider: 'asking' });
  const CHARGEBACK = entry(reversal(CARD, '2027-02-05', 'chargeback'));
  const PAID = { isPartlyPaid: true } as const;
  const lost = (amount: number) =>
    task('open', refund(amount, { lostWith: { paymentId: CARD.id, amountBefore: pesos(amount) } }));

  test.each([
    ['is not opened for nothing', null, refund(0), undefined, { kind: 'none' }],
    ['opens when money is owed', null, OWED, undefined, { kind: 'open', refund: OWED }],
    ['stays closed while nothing is owed', DONE, refund(0), CARD_RETURNED, { kind: 'none' }],
    ['opens again when more is owed', DONE, OWED, TRANSFER, { kind: 'open', refund: OWED }],
    [
      'follows the amount, and leaves the job nothing to do',
      OPEN,
      OWED,
      CARD_RETURNED,
      { kind: 'update', task: { ...OPEN, refund: { ...OWED, ...PAID }, workDue: null } },
    ],
    [
      'stays with the job while the provider is asked',
      OPEN,
      ASKING,
      CARD_RETURNED,
      { kind: 'update', task: { ...OPEN, refund: { ...ASKING, ...PAID } } },
    ],
    [
      'is done when the money is returned, and keeps its last amount',
      OPEN,
      refund(0),
      CARD_RETURNED,
      { kind: 'close', task: task('open', refund(98_000, PAID)), status: 'done' },
    ],
    [
      'is discarded when a whole payment goes back, of which it asked for a part',
      task('open', refund(30_000)),
      refund(0),
      CARD_RETURNED,
      { kind: 'close', task: lost(30_000), status: 'discarded' },
    ],
    [
      'is discarded when the bank takes the money instead',
      OPEN,
      refund(0),
      CHARGEBACK,
      { kind: 'close', task: lost(98_000), status: 'discarded' },
    ],
  ])('%s', (_, before, outstanding, cause, expected) => {
    expect(refundTaskChange(before, outstanding, cause)).toEqual(expected);
  });
});

describe('of two terms', () => {
  const SECOND = entry({ ...payment('2027-07-01'), termId: 2 });

  test.each([
    // has the first ended, has the second, the term of the new entry, the terms to review
    [true, false, 2, []],
    [true, false, 1, [1]],
    [false, false, 1, []],
    [true, true, 2, [2]],
    [true, true, null, [2]],
    [true, true, 1, [2, 1]],
  ])('ended %s and %s, an entry of term %s reviews %j', (first, second, termId, expected) => {
    const terms = [
      termFrom(ANCHOR, { ending: first ? CANCELLATION : null }),
      termFrom('2027-07-01', {
        id: 2,
        ending: second ? { ...CANCELLATION, endsOn: '2027-08-01' } : null,
      }),
    ];
    const ledger = [CARD, SECOND];
    const member = { terms, membership: membershipOf(ledger, { terms }) };
    const cause = ledger.find((each) => each.termId === termId);
    expect(termsToReviewForRefund(member, ledger, cause).map(({ id }) => id)).toEqual(expected);
  });
});

describe('why an open task of $ 60.000 owes less', () => {
  const PART: RefundCause = { kind: 'partial-refund', termId: 1 };
  const CHARGEBACK = entry(reversal(CARD, '2027-02-05', 'chargeback'));
  const lostWith = { paymentId: CARD.id, amountBefore: pesos(60_000) };

  test.each<[string, Partial<Refund>, RefundCause | undefined, number, Partial<Refund>]>([
    ['a partial refund pays some of it', {}, PART, 20_000, { isPartlyPaid: true }],
    ['a payment’s refund pays some of it', {}, CARD_RETURNED, 11_000, { isPartlyPaid: true }],
    ['a partial refund that lowers nothing pays none', {}, PART, 60_000, {}],
    ['a chargeback takes some away', {}, CHARGEBACK, 11_000, { lostWith }],
    [
      'a review that changes nothing keeps the cause',
      { lostWith },
      undefined,
      60_000,
      { lostWith },
    ],
    ['a payment that raises it drops the cause', { lostWith }, TRANSFER, 109_000, {}],
  ])('%s', (_, before, cause, left, noted) => {
    const change = refundTaskChange(task('open', refund(60_000, before)), refund(left), cause);
    expect('task' in change && change.task.refund).toEqual(refund(left, noted));
  });

  test('it stays partly paid when it is worked out again', () => {
    const { term } = membershipOf([CARD, TRANSFER], {
      terms: [termFrom(ANCHOR, { ending: CANCELLATION })],
    });
    const paid = task('open', refund(20_000, { isPartlyPaid: true }));
    expect(outstandingRefund(term!, [CARD, TRANSFER], paid).isPartlyPaid).toBe(true);
  });
});
