import { describe, expect, it } from 'vitest';
import {
  describePartialRefunds,
  newPartialRefund,
  withPartialRefunds,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import type { LedgerEntry, PartialRefunds } from '../../billing/ledger/records';
import type { Ending, LedgerMovement } from '../../membership/types';
import { pesos, sumOf } from '../../shared/money';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import type { MemberRequest } from './records';
import { refundDue } from './refund-due';
import { refundOwed } from './refund-owed';
import { partialRefundProblem, refundTaskProblem } from './refund-problems';
import { outstandingRefund } from './refund-task';

function entry(movement: LedgerMovement): LedgerEntry {
  const price = sumOf(movement.periods.map((each) => each.price));
  return { ...movement, amount: movement.kind === 'reversal' ? 0 - price : price } as LedgerEntry;
}

const SECOND = payment('2027-02-10');
const owed = (ledger: LedgerMovement[], endsOn: string) =>
  refundOwed(membershipOf(ledger).term!, endsOn, ledger.map(entry));

it('owes the whole premium for an ending on the first day', () => {
  expect(owed([FIRST], ANCHOR)).toMatchObject({ unused: { days: 29 }, amount: pesos(49_000) });
});

it('owes the unused days of one premium and all of the next', () => {
  expect(owed([FIRST, SECOND], '2027-02-28')).toMatchObject({
    unused: { from: '2027-02-28', through: '2027-03-31', days: 32 },
    amount: pesos(49_000 + 49_000 / 29),
  });
});

it('owes nothing past the charge date, or for money already given back', () => {
  const nothing = { amount: 0, unused: null };
  expect(owed([FIRST], '2027-03-01')).toMatchObject(nothing);
  expect(owed([FIRST, SECOND, reversal(SECOND, '2027-02-12')], '2027-03-01')).toMatchObject(
    nothing,
  );
});

it('never owes more than an admin accepted for a premium', () => {
  const short = { ...entry(SECOND), amount: pesos(40_000) };
  const { term } = membershipOf([FIRST, SECOND]);
  expect(refundOwed(term!, '2027-03-01', [entry(FIRST), short]).amount).toBe(pesos(40_000));
});

it.each([
  ['open', 'death', 45_000, []],
  ['refunded', 'death', 45_000, []],
  ['dismissed', 'death', 49_000, []],
  ['open', 'withdrawal', 49_000, ['7']],
  ['refunded', 'withdrawal', 45_000, []],
] as const)(
  'with a $ 4.000 overcharge %s, a %s on the first day owes %i',
  (status, reason, amount, cards) => {
    const paid = payment(ANCHOR, months(1), 'mp-7');
    const task = {
      id: 'mp-7-price-difference',
      reason: 'overcharged',
      amount: pesos(4000),
      heldAt: paid.recordedAt,
      status,
    } as const;
    const { term } = membershipOf([paid], {
      terms: [termFrom(ANCHOR, { ending: { reason, endsOn: ANCHOR } })],
    });
    expect(
      outstandingRefund(term!, withPartialRefunds([entry(paid)], [], [task]), null),
    ).toMatchObject({ amount: pesos(amount), cardPaymentIds: cards });
  },
);

it('returns on a withdrawal a payment whose day was corrected', () => {
  const right = { ...payment('2027-02-01'), replaces: FIRST.id, corrects: [FIRST.id] };
  const ledger = [FIRST, reversal(FIRST, ANCHOR, 'undone'), right];
  const ending: Ending = { reason: 'withdrawal', endsOn: '2027-02-05' };
  const { term } = membershipOf(ledger, { terms: [termFrom(right.paidOn, { ending })] });
  expect(refundDue(term!, ending, ledger.map(entry))).toEqual({
    amount: pesos(49_000),
    paymentIds: [right.id],
  });
});

it('finds a paid refund too large although its payment was entered twice by a correction', () => {
  const right = { ...payment('2027-02-01'), replaces: FIRST.id, corrects: [FIRST.id] };
  const ledger = [FIRST, reversal(FIRST, ANCHOR, 'undone'), right].map(entry);
  const paid = { termId: 1, amount: pesos(60_000), settled: pesos(60_000), paymentIds: [] };
  const refund = { ...paid, cardPaymentIds: [], provider: 'idle' as const };
  expect(refundTaskProblem({ status: 'done', refund }, ledger)).toContain('paid a refund larger');
});

it('still takes off a returned overcharge after its payment’s day is corrected twice', () => {
  const first = payment(ANCHOR, months(1), 'cash-1');
  const second = { ...first, id: 'cash-2', replaces: first.id, corrects: [first.id] };
  const third = { ...first, id: 'cash-3', replaces: second.id, corrects: [first.id, second.id] };
  const ledger = [first, reversal(first, ANCHOR), second, reversal(second, ANCHOR), third];
  const task = {
    id: 'cash-1-price-difference',
    reason: 'overcharged',
    amount: pesos(4000),
    heldAt: first.recordedAt,
    status: 'refunded',
  } as const;
  const { term } = membershipOf(ledger, {
    terms: [termFrom(ANCHOR, { ending: { reason: 'withdrawal', endsOn: ANCHOR } })],
  });
  expect(
    outstandingRefund(term!, withPartialRefunds(ledger.map(entry), [], [task]), null),
  ).toMatchObject({ amount: pesos(45_000), paymentIds: [third.id] });
});

describe('a suspended member, paid to 26/11, whose cover ends on 01/02', () => {
  const ending: Ending = { reason: 'cancellation', endsOn: '2027-02-01' };
  it.each([
    ['on the last day, which buys no cover', '2027-01-31', 3, 147_000],
    ['a day earlier, which buys one day', '2027-01-30', 3, 41_096.77],
    ['only a part, which buys no cover', '2027-01-10', 1, 49_000],
  ])('and who pays %s', (_, paidOn, count, expected) => {
    const ledger = [payment('2026-10-26'), payment(paidOn, months(count))];
    const { term } = membershipOf(ledger, { terms: [termFrom('2026-10-26', { ending })] });
    expect(refundDue(term!, ending, ledger.map(entry)).amount).toBe(pesos(expected));
  });
});

it('owes a payment made after a death whole', () => {
  expect(owed([FIRST, payment('2027-03-15')], '2027-03-10').amount).toBe(pesos(49_000));
});

describe('a $ 529.200 card payment, of which $ 400.000 went back', () => {
  const YEAR = entry(payment('2027-01-24', [period('annual')], 'mp-7'));
  const { term } = membershipOf([YEAR], { terms: [termFrom('2027-01-24')] });
  const AT = '2027-02-03T15:00:00.000Z';
  const refunds = (...amounts: number[]): PartialRefunds => ({
    id: 'mp-7',
    schemaVersion: 1,
    memberId: 'ana',
    charged: YEAR.amount,
    parts: amounts.map((each) => ({
      amount: pesos(each),
      refundedOn: '2027-02-03',
      recordedAt: AT,
    })),
  });
  const recorded = withPartialRefunds([YEAR], [refunds(400_000)], []);
  const hold = {
    id: 'mp-7',
    reason: 'partial-refund',
    amount: pesos(129_200),
    heldAt: AT,
  } as const;
  const dueFor = (reason: Ending['reason'], endsOn: string, ledger: EntryWithRefunds[]) =>
    refundDue(term!, { reason, endsOn }, ledger).amount;

  describe.each([
    ['in its own record', recorded],
    ['only in a held payment, as release 1.0.0 left it', withPartialRefunds([YEAR], [], [hold])],
  ])('%s', (_, ledger) => {
    it.each([
      ['cancellation', '2027-03-01', 477_147.54 - 400_000],
      ['death', '2027-01-24', 129_200],
      ['renunciation', '2027-12-01', 0],
      ['withdrawal', '2027-02-04', 129_200],
    ] as const)('a %s from %s owes %d', (reason, endsOn, expected) => {
      expect(dueFor(reason, endsOn, ledger)).toBe(pesos(expected));
    });

    it('is shown beside its payment', () => {
      expect(describePartialRefunds(ledger[0]!).join().replaceAll('\u00a0', ' ')).toBe(
        'Devolución parcial de $ 400.000 el 03/02/2027',
      );
    });
  });

  it('comes off only once when what was left is what an admin credited', () => {
    const net = { ...YEAR, amount: pesos(129_200) };
    const ledger = withPartialRefunds([net], [refunds(400_000)], [hold]);
    expect(dueFor('withdrawal', '2027-02-04', ledger)).toBe(pesos(129_200));
  });

  it('still comes off once a chargeback is won', () => {
    const won = { ...YEAR, id: 'mp-7-chargeback', replaces: 'mp-7' };
    const ledger = withPartialRefunds([YEAR, won], [refunds(400_000)], []);
    expect(dueFor('withdrawal', '2027-02-04', ledger)).toBe(pesos(129_200));
  });

  it.each([
    [400_000, undefined],
    [410_000, pesos(10_000)],
    [529_200, undefined],
  ])('adds, when the provider’s total is %i, a part of %s', (total, expected) => {
    const fetched = { amount: YEAR.amount, refunded: pesos(total) };
    expect(newPartialRefund(refunds(400_000), fetched, ANCHOR, AT)?.amount).toBe(expected);
  });

  it.each([
    ['open', 475_701.64, 0, /asks for a refund larger/],
    ['done', 475_701.64, 475_701.64, /paid a refund larger/],
    ['open', 129_200, 0, /^$/],
    ['done', 129_200, 129_200, /^$/],
    ['done', 400_000, 400_000, /^$/],
    ['refused', 475_701.64, 475_701.64, /^$/],
  ] as const)(
    'a task that is %s for %d is judged by what was kept',
    (status, amount, paid, said) => {
      const refund = { termId: 1, amount: pesos(amount), settled: pesos(paid), paymentIds: [] };
      const task = { status, refund } as unknown as MemberRequest;
      expect(refundTaskProblem(task, recorded) ?? '').toMatch(said);
    },
  );

  it('counts once when it is how an admin paid a refund, which they also marked as paid', () => {
    const task = {
      status: 'done',
      refund: { amount: pesos(400_000), settled: pesos(400_000), paymentIds: [] },
    };
    const ended = { ...term!, ending: { reason: 'withdrawal', endsOn: '2027-02-04' } } as const;
    expect(outstandingRefund(ended, recorded, task as unknown as MemberRequest).amount).toBe(
      pesos(129_200),
    );
  });

  it('is at fault if its parts add up to more than itself', () => {
    expect(partialRefundProblem(recorded[0]!)).toBeNull();
    const partialRefunds = refunds(400_000, 400_000);
    expect(partialRefundProblem({ ...YEAR, partialRefunds })).toContain('larger than that payment');
  });
});
