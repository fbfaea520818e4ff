import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { replayMembership, type History } from '../../membership/replay';
import { runningTerm } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import type { Ending, LedgerMovement } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { addDays, daysBetween, latest, type Day } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  reversal,
  termFrom,
} from '../../testing/histories';
import { walkTerm } from '../../testing/membership-model';
import { histories, periods, upTo } from '../../testing/random-histories';
import { reversalIdOf } from '../ledger/records';
import { coverAfterPayment, needsLedgerToForesee } from './cover-after-payment';
import { quote } from './quote';
import { renewalPromise } from './renewal-promise';

const payerOf = (ledger: LedgerMovement[], ending: Ending | null = null) => ({
  membership: membershipOf(ledger, { terms: [termFrom(ANCHOR, { ending })] }),
});

describe('someone who paid once on 31/01', () => {
  it.each([
    // paid on, months, ends on; then covered from, paid through, and whether it adds cover
    ['2027-02-20', 1, null, '2027-02-20', '2027-03-31', true],
    ['2027-03-30', 1, null, '2027-03-30', '2027-03-31', true],
    ['2027-04-10', 2, null, '2027-04-11', '2027-04-30', true],
    ['2027-04-10', 1, null, null, null, false],
    ['2027-05-31', 3, null, null, null, false],
    ['2027-03-10', 1, '2027-03-20', '2027-03-10', '2027-03-19', false],
    ['2027-04-29', 2, '2027-05-01', '2027-04-30', '2027-04-30', true],
    ['2027-04-30', 3, '2027-05-01', null, null, false],
  ])('pays on %s for %i months, ending on %s', (paidOn, count, endsOn, ...expected) => {
    const payer = payerOf([FIRST], endsOn ? { reason: 'cancellation', endsOn } : null);
    for (const ledger of [[FIRST], undefined]) {
      const cover = coverAfterPayment(payer, { termId: 1, periods: months(count), paidOn }, ledger);
      expect([cover.coveredFrom, cover.paidThrough, cover.addsCover]).toEqual(expected);
    }
  });

  it.each([
    ['2027-03-10', 49_000, '2027-03-30', '2027-03-30'],
    ['2027-04-10', 98_000, '2027-04-29', '2027-05-30'],
    ['2027-04-30', 147_000, '2027-05-30', '2027-05-30'],
  ])('is asked on %s for %i through %s, and may pay until %s', (today, total, same, last) => {
    expect(renewalPromise(payerOf([FIRST]), LAUNCH_PRICES, today)).toMatchObject({
      due: { total: pesos(total) },
      lastDayAtThisAmount: same,
      lastDayToPay: last,
    });
  });
});

it('leaves no gap for someone who pays on the day that a chargeback suspends them', () => {
  const second = payment('2027-02-28');
  const ledger = [FIRST, second, reversal(second, '2027-04-10', 'chargeback')];
  const paying = { termId: 1, periods: months(2), paidOn: '2027-04-10' };
  expect(coverAfterPayment(payerOf(ledger), paying, ledger).coveredFrom).toBe('2027-04-10');
});

it('starts a new term no earlier than its declaration', () => {
  const buyer = {
    membership: membershipOf([]),
    terms: [],
    birthDate: '1985-03-01',
    declaration: { id: 'declaration-1', declaredOn: '2027-02-03' },
  } as unknown as Member;
  const paying = { termId: null, periods: months(1), paidOn: ANCHOR };
  expect(coverAfterPayment(buyer, paying)).toMatchObject({
    coveredFrom: '2027-02-03',
    paidThrough: '2027-03-03',
    addsCover: true,
  });
});

describe('what was shown is what then happens', () => {
  const RUNS = { seed: 20270131, numRuns: 100 };
  const HORIZON = 900;
  const startOf = ({ terms }: History) => terms[0]!.startsOn;
  const lastEntryOf = (history: History) =>
    latest(startOf(history), ...history.ledger.map(({ paidOn }) => paidOn));
  const payerIn = (history: History) => ({
    membership: replayMembership(history, startOf(history)),
    terms: history.terms,
  });

  /** By the day-by-day model, which shares no code with the replay. */
  function coveredDays(history: History, added: LedgerMovement[] = []): Day[] {
    const states = walkTerm(history.terms[0]!, [...history.ledger, ...added], HORIZON);
    return states.flatMap((state, at) => (isCovered(state) ? addDays(startOf(history), at) : []));
  }

  it('for any payment on any day, a backdated one included', () => {
    fc.assert(
      fc.property(histories, periods, upTo(300), (history, bought, offset) => {
        const paidOn = addDays(startOf(history), offset);
        const paying = { termId: 1, periods: bought, paidOn };
        const shown = coverAfterPayment(payerIn(history), paying, history.ledger);
        const before = new Set(coveredDays(history));
        const isHeld = !runningTerm(payerIn(history).membership, paidOn);
        const after = coveredDays(history, isHeld ? [] : [payment(paidOn, bought, 'new')]);
        expect(shown.coveredFrom).toBe(after.find((day) => day >= paidOn) ?? null);
        // A long ledger can add its days beyond what the model walks.
        if (daysBetween(startOf(history), shown.term.chargeDate) > HORIZON - 40) return;
        expect(shown.addsCover).toBe(after.some((day) => !before.has(day)));
        if (shown.paidThrough) expect(after).toContain(shown.paidThrough);
      }),
      RUNS,
    );
  });

  it('with or without the ledger, for a payment after its last entry', () => {
    fc.assert(
      fc.property(histories, periods, upTo(130), (history, bought, offset) => {
        const paidOn = addDays(lastEntryOf(history), offset + 1);
        const paying = { termId: 1, periods: bought, paidOn };
        const payer = payerIn(history);
        expect(coverAfterPayment(payer, paying)).toEqual(
          coverAfterPayment(payer, paying, history.ledger),
        );
      }),
      { ...RUNS, numRuns: 300 },
    );
  });

  it('without the ledger wherever it is not needed, even on the day of its last entry', () => {
    let sparedOnThatDay = 0;
    const offsets = fc.oneof(fc.constant(0), upTo(130));
    fc.assert(
      fc.property(histories, periods, offsets, (history, bought, offset) => {
        const ledgerIds = history.ledger.map((entry) =>
          entry.kind === 'reversal' ? reversalIdOf(entry.reverses) : entry.id,
        );
        if (needsLedgerToForesee({ ledgerIds })) return;
        if (offset === 0) sparedOnThatDay++;
        const today = addDays(lastEntryOf(history), offset);
        const payer = payerIn(history);
        const paying = { termId: 1, periods: bought, paidOn: today };
        expect(coverAfterPayment(payer, paying)).toEqual(
          coverAfterPayment(payer, paying, history.ledger),
        );
        expect(renewalPromise(payer, LAUNCH_PRICES, today)).toEqual(
          renewalPromise(payer, LAUNCH_PRICES, today, history.ledger),
        );
      }),
      { ...RUNS, numRuns: 600 },
    );
    expect(sparedOnThatDay).toBeGreaterThan(50);
  });

  it('for the amount and the two last days of a renewal', () => {
    const askedIn = new Set<string>();
    fc.assert(
      fc.property(histories, upTo(130), (history, offset) => {
        const today = addDays(lastEntryOf(history), offset);
        const payer = payerIn(history);
        const promise = renewalPromise(payer, LAUNCH_PRICES, today, history.ledger);
        if (!promise || daysBetween(startOf(history), promise.lastDayToPay) > HORIZON - 2) return;
        const { due, lastDayAtThisAmount, lastDayToPay } = promise;
        const dueOn = (day: Day) => quote(payer.membership, due.periods[0]!, LAUNCH_PRICES, day)!;
        const wasCovered = coveredDays(history).includes(today);
        askedIn.add(wasCovered ? 'cover' : 'suspension');
        expect(dueOn(lastDayAtThisAmount).total).toBe(due.total);
        for (const day of [today, lastDayAtThisAmount, lastDayToPay]) {
          const after = coveredDays(history, [payment(day, dueOn(day).periods, 'new')]);
          expect(after).toContain(wasCovered ? day : addDays(day, 1));
        }
      }),
      RUNS,
    );
    expect([...askedIn].sort()).toEqual(['cover', 'suspension']);
  });
});
