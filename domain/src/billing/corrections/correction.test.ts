import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { replayTerm } from '../../membership/replay-term';
import type { LedgerMovement, Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Relative } from '../../people/members/relative';
import { addDays, type Day } from '../../shared/calendar/days';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  MONTHLY,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { stopReasonAtSync } from '../cards/debit-stop';
import type { Subscription } from '../cards/records';
import { settlementFor, describePolicyEffect } from '../held-payments/settlement';
import { ledgerProblems } from '../ledger/ledger-problems';
import { coverAfterPayment } from '../orders/cover-after-payment';
import { termToReopen } from '../orders/reopening';
import { correctionFor, type Payment } from './correction';
import { dayCorrectionProblem, planDayCorrection } from './day-correction';
import { familyAfterCorrection } from './family';

const DECLARED_ON = '2027-01-25';
const cash = (movement: LedgerMovement, more = {}) =>
  ({ method: 'manual', amount: 4_900_000, ...movement, ...more }) as Payment;
const booksOf = (entries: LedgerMovement[], term = termFrom(ANCHOR)) => ({
  term,
  entries: entries.map((each) => cash(each)),
  declaredOn: DECLARED_ON,
});

const plan = (entries: LedgerMovement[], wrong: LedgerMovement, paidOn: Day, term?: Term) =>
  planDayCorrection(booksOf(entries, term), cash(wrong), {
    id: 'right',
    paidOn,
    recordedAt: '2028-01-01T00:00:00.000Z',
  });

function corrected(...input: Parameters<typeof plan>) {
  const planned = plan(...input);
  if (!planned.ok) throw new Error(planned.error);
  return planned.value.correction;
}

describe('correcting a day', () => {
  test.each([
    ['an earlier day', '2027-01-28', '2027-01-28', true],
    ['a later day', '2027-02-03', '2027-02-03', true],
    ['a day before the declaration', '2027-01-10', DECLARED_ON, true],
  ])('of a first payment to %s moves the start', (_, paidOn, start, changesDates) => {
    expect(corrected([FIRST], FIRST, paidOn)).toMatchObject({
      term: termFrom(start),
      changesDates,
    });
  });

  test('keeps seniority from the previous system, and an imported anchor', () => {
    const senior = termFrom(ANCHOR, { enteredOn: '2020-05-05' });
    expect(corrected([FIRST], FIRST, '2027-02-03', senior).term.enteredOn).toBe('2020-05-05');
    const renewal = payment('2027-02-10');
    expect(corrected([opening(ANCHOR), renewal], renewal, '2027-02-05')).toMatchObject({
      term: termFrom(ANCHOR),
      changesDates: false,
    });
  });

  test('is refused when the term would have lapsed before a payment', () => {
    const lastMinute = payment('2027-05-30', months(4));
    expect(plan([FIRST, lastMinute], lastMinute, '2027-05-31').ok).toBe(false);
    expect(plan([FIRST, lastMinute], FIRST, '2027-01-26').ok).toBe(false);
  });

  test('gives the term that the right day would have given, plans included', () => {
    const offset = fc.integer({ min: 0, max: 25 });
    fc.assert(
      fc.property(offset, offset, fc.integer({ min: 26, max: 100 }), (wrong, right, renewal) => {
        const [wrongDay, rightDay] = [addDays(DECLARED_ON, wrong), addDays(DECLARED_ON, right)];
        const plus = payment(addDays(DECLARED_ON, renewal), [period('annual', 'plus')]);
        const first = payment(wrongDay);
        expect(corrected([first, plus], first, rightDay, termFrom(wrongDay)).replayed).toEqual(
          replayTerm(termFrom(rightDay), [payment(rightDay), plus]),
        );
      }),
      { seed: 20270125, numRuns: 100 },
    );
  });

  test.each([
    [{ method: 'card' }, 'Mercado Pago'],
    [{ kind: 'opening' }, 'saldo inicial'],
    [{ termId: 0 }, 'póliza anterior'],
  ])('is not offered for %j', (entry, message) => {
    expect(dayCorrectionProblem(cash(FIRST, entry), 1)).toContain(message);
  });
});

describe('cash recorded after an annulment', () => {
  const renewal = payment('2027-02-20');
  const books = booksOf([FIRST, renewal, reversal(renewal, '2027-05-10', 'undone')]);
  const again = (paidOn: Day, more = {}) =>
    correctionFor(books, cash(payment(paidOn, months(1), 'again'), more), 'renewal');

  test('of an equal amount corrects it, so the days in between never count it twice', () => {
    expect(again('2027-02-21')?.replayed).toEqual(replayTerm(books.term, [FIRST, renewal]));
  });

  test('is other money if its amount differs or it was paid since', () => {
    expect([again('2027-02-21', { amount: 1 }), again('2027-05-11')]).toEqual([null, null]);
  });
});

test('a replacement that names nothing corrected leaves the earlier days covered', () => {
  const renewal = payment('2027-03-30');
  const again = { ...payment('2027-04-05'), replaces: renewal.id };
  const ledger = [FIRST, renewal, reversal(renewal, '2027-04-10', 'undone'), again];
  expect(membershipOf(ledger).covered).toEqual([{ from: ANCHOR, through: '2027-04-30' }]);
});

test('verifying finds a correction of a payment that was never reversed', () => {
  const ledger = [cash(FIRST), cash(payment('2027-02-01'), { corrects: [FIRST.id] })];
  expect(ledgerProblems([termFrom(ANCHOR)], ledger, [])).toEqual([
    expect.stringContaining('has not reversed'),
  ]);
});

describe('a term undone on 5 February', () => {
  const memberWith = (ending: Term['ending'], declarationId = 'declaration-1') => {
    const terms = [termFrom(ANCHOR, { ending })];
    const membership = membershipOf([FIRST, reversal(FIRST, '2027-02-05', 'undone')], { terms });
    return { terms, membership, declaration: { id: declarationId } } as Member;
  };
  const cancelled = memberWith({ reason: 'cancellation', endsOn: '2027-03-01' });

  test.each([
    ['money within 30 days', memberWith(null), { paidOn: '2027-03-07' }, true],
    ['later money', memberWith(null), { paidOn: '2027-03-08' }, false],
    ['the same money', memberWith(null), { paidOn: '2027-03-08', replaces: FIRST.id }, true],
    ['money after its cancellation', cancelled, { paidOn: '2027-03-01' }, false],
    ['money on a new declaration', memberWith(null, 'another'), { paidOn: '2027-02-06' }, false],
  ])('with %s', (_, member, money, reopens) => {
    expect(termToReopen(member, money) !== null).toBe(reopens);
    expect(describePolicyEffect({ termId: null }, member, money)).toBe(
      reopens ? 'Reactiva la misma póliza' : 'Abre una póliza nueva',
    );
  });

  test.each([
    [{ method: 'manual' }, '2027-02-02'],
    [{ method: 'transfer', replaces: FIRST.id }, '2027-02-02'],
    [{ method: 'card' }, '2027-02-20'],
  ] as const)('taken up on the 20th by %j has its relatives from %s', (money, enteredOn) => {
    const family = [{ termId: 1, enteredOn: '2027-02-02' } as Relative];
    const term = memberWith(null).membership.term!;
    expect(familyAfterCorrection(family, term, { ...money, paidOn: '2027-02-20' })).toMatchObject([
      { enteredOn },
    ]);
  });
});

test.each([
  ['is kept while the transfer is back in review', true, null],
  ['stops once the transfer is rejected', false, 'unneeded'],
])('the debit of a void term %s', (_, inReview, stopReason) => {
  const membership = membershipOf([FIRST, reversal(FIRST, '2027-02-05', 'undone')], { inReview });
  const debit = { status: 'authorized', termId: 1, stopReason: null } as Subscription;
  expect(stopReasonAtSync(debit, [], membership, '2027-02-05')).toBe(stopReason);
});

test.each([ANCHOR, '2027-02-01', '2027-02-10'])(
  'a first payment charged back on %s is offered its own term again',
  (day) => {
    const ledger = [FIRST, reversal(FIRST, day, 'chargeback')];
    const member = {
      terms: [termFrom(ANCHOR)],
      membership: membershipOf(ledger),
      declaration: { id: 'declaration-1' },
      birthDate: '1985-03-01',
    } as Member;
    const money = { amount: 4_900_000, paidOn: ANCHOR, replaces: FIRST.id };
    const settlement = settlementFor(money, member, MONTHLY, LAUNCH_PRICES, day);
    if (!settlement.ok) throw new Error(settlement.error);
    expect(settlement.value).toMatchObject({ termId: 1, difference: 0 });
    const promised = coverAfterPayment(member, { ...settlement.value, paidOn: ANCHOR }, ledger);
    expect(promised.term).toEqual(membershipOf([FIRST]).term);
  },
);

test('two premiums in cash from before the chargeback of the only payment buy two months', () => {
  const ledger = [FIRST, reversal(FIRST, '2027-02-20', 'chargeback')];
  const member = {
    terms: [termFrom(ANCHOR)],
    membership: membershipOf(ledger),
    birthDate: '1985-03-01',
  } as Member;
  const money = { amount: 9_800_000, paidOn: '2027-02-17' };
  const settlement = settlementFor(money, member, MONTHLY, LAUNCH_PRICES, '2027-02-20');
  if (!settlement.ok) throw new Error(settlement.error);
  expect(settlement.value).toMatchObject({ termId: 1, difference: 0 });
  const promised = coverAfterPayment(member, { ...settlement.value, ...money }, ledger);
  expect(promised.term).toMatchObject({ chargeDate: '2027-03-31', ending: null });
});
