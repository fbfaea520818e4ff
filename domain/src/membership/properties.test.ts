import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, daysBetween, latest } from '../shared/calendar/days';
import { PLAN_IDS } from '../catalogue/plans';
import { BUYER_BILLINGS, LAUNCH_PRICES, type PriceList } from '../catalogue/prices';
import { isSameQuote, keepsItsQuote, quote } from '../billing/orders/quote';
import { replayMembership, type History } from './replay';
import { standingOn, stateOn } from './standing';
import { isCovered } from './states';
import {
  historyOf,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../testing/histories';
import { walkTerm } from '../testing/membership-model';
import type { LedgerMovement, Term } from './types';

const HORIZON = 480;
const RUNS = { seed: 20270131, numRuns: 200 };
const RANK = { active: 3, grace: 2, suspended: 1, lapsed: 0, ended: 0, none: 0, pending: 0 };

const upTo = (max: number) => fc.noBias(fc.nat(max));
const planId = fc.constantFrom(...PLAN_IDS);
const periods = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 3 }).map(months) },
  { weight: 1, arbitrary: planId.map((id) => [period('annual', id)]) },
);
/** Often a day on which something changes: the same day, a charge date, or the end of a stage. */
const gap = fc.oneof(upTo(70), fc.constantFrom(0, 1, 28, 30, 31, 58, 59, 60, 61, 62, 120, 121));
const sometimes = <Value>(value: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: value });

const histories = fc
  .record({
    startsOn: fc.oneof(
      fc.constantFrom('2027-01-29', '2027-01-31', '2027-08-31', '2027-12-31', '2028-02-29'),
      upTo(730).map((days) => addDays('2027-01-01', days)),
    ),
    importedBehindBy: sometimes(upTo(160).map((days) => days - 50)),
    endsAfter: sometimes(upTo(300)),
    entries: fc.array(fc.record({ gap, periods, reversedAfter: sometimes(gap) }), {
      minLength: 1,
      maxLength: 6,
    }),
  })
  .map(({ startsOn, importedBehindBy, endsAfter, entries }) => {
    const ledger = importedBehindBy === null ? [] : [opening(startsOn)];
    let day = startsOn;
    for (const entry of entries) {
      if (ledger.length > 0) day = addDays(day, entry.gap);
      const paid = payment(day, entry.periods, `payment-${ledger.length}`);
      ledger.push(paid);
      if (entry.reversedAfter !== null)
        ledger.push(reversal(paid, addDays(day, entry.reversedAfter)));
    }
    const term = termFrom(addDays(startsOn, -(importedBehindBy ?? 0)), {
      startsOn,
      ending: endsAfter === null ? null : { reason: 'death', endsOn: addDays(startsOn, endsAfter) },
    });
    return historyOf(ledger, { terms: [term] });
  });

const termOf = (history: History) => history.terms[0]!;
const dayAt = (history: History, offset: number) => addDays(termOf(history).startsOn, offset);
const daysOf = (history: History) => Array.from({ length: HORIZON }, (_, at) => dayAt(history, at));
const replay = (history: History) => replayMembership(history, dayAt(history, 0));
const plus = (history: History, entry: LedgerMovement) => ({
  ...history,
  ledger: [...history.ledger, entry],
});
const withEnding = (history: History, ending: Term['ending']) => ({
  ...history,
  terms: [{ ...termOf(history), ending }],
});

function statesOf(history: History) {
  const membership = replay(history);
  return daysOf(history).map((day) => stateOn(membership, day));
}

function daysWorseIn(history: History, other: History) {
  const [these, those] = [replay(history), replay(other)];
  return daysOf(history).filter((day) => RANK[stateOn(these, day)] < RANK[stateOn(those, day)]);
}

it('draws histories that reach every change of state', () => {
  const changes = fc.sample(histories, RUNS).flatMap((history) => {
    const states = replay(history).term!.states.map(({ value }) => value);
    return states.slice(1).map((state, index) => `${states[index]} > ${state}`);
  });
  expect(changes).toEqual(
    expect.arrayContaining([
      ...['active > grace', 'active > suspended', 'active > ended', 'grace > active'],
      ...['grace > suspended', 'suspended > active', 'suspended > lapsed', 'suspended > ended'],
    ]),
  );
});

it('agrees on every day with a day-by-day walk', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const walked = walkTerm(termOf(history), history.ledger, HORIZON);
      const { covered } = replay(history);
      const isListed = (day: string) =>
        covered.some(({ from, through }) => from <= day && day <= through);
      expect(statesOf(history)).toEqual(walked);
      expect(daysOf(history).map(isListed)).toEqual(walked.map(isCovered));
    }),
    RUNS,
  );
});

it('does not depend on the order of the ledger', () => {
  const shuffled = histories.chain((history) =>
    fc.tuple(
      fc.constant(history),
      fc.shuffledSubarray([...history.ledger], { minLength: history.ledger.length }),
    ),
  );
  fc.assert(
    fc.property(shuffled, ([history, ledger]) => {
      expect(replay({ ...history, ledger })).toEqual(replay(history));
    }),
    RUNS,
  );
});

it('never lets a payment make any day worse', () => {
  fc.assert(
    fc.property(histories, upTo(240), periods, (history, offset, bought) => {
      expect(daysWorseIn(plus(history, payment(dayAt(history, offset), bought)), history)).toEqual(
        [],
      );
    }),
    RUNS,
  );
});

it('never lets a reversal change earlier days or the anchor, or improve a day', () => {
  fc.assert(
    fc.property(histories, fc.nat(), gap, (history, pick, delay) => {
      const payments = history.ledger.filter(({ kind }) => kind === 'payment');
      const target = payments[pick % payments.length]!;
      const day = addDays(target.paidOn, delay);
      const reversed = plus(history, { ...reversal(target, day), id: 'one-more' });
      const before = (each: History) =>
        statesOf(each).slice(0, daysBetween(dayAt(history, 0), day));
      expect(before(reversed)).toEqual(before(history));
      expect(replay(reversed).term?.anchor).toBe(termOf(history).anchor);
      expect(daysWorseIn(history, reversed)).toEqual([]);
    }),
    RUNS,
  );
});

it('never lets an ending lengthen cover, or leave any from its day on', () => {
  fc.assert(
    fc.property(histories, upTo(300), (history, offset) => {
      const endsOn = dayAt(history, offset - 10);
      const ended = withEnding(history, { reason: 'cancellation', endsOn });
      expect(daysWorseIn(withEnding(history, null), ended)).toEqual([]);
      expect(replay(ended).covered.filter(({ through }) => through >= endsOn)).toEqual([]);
    }),
    RUNS,
  );
});

it('lets a review neither give cover nor take it away', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const waiting = { ...history, inReview: true };
      expect(replay(waiting).covered).toEqual(replay(history).covered);
      expect(statesOf(waiting).map((state) => RANK[state])).toEqual(
        statesOf(history).map((state) => RANK[state]),
      );
    }),
    RUNS,
  );
});

it('keeps a quote right through its last day, and paying it clears the debt', () => {
  const choices = fc.record({ planId, billing: fc.constantFrom(...BUYER_BILLINGS) });
  fc.assert(
    fc.property(histories, upTo(130), choices, upTo(150), (history, wait, choice, raiseAfter) => {
      const lastEntry = latest(dayAt(history, 0), ...history.ledger.map(({ paidOn }) => paidOn));
      const today = addDays(lastEntry, wait);
      const raise = {
        from: addDays(lastEntry, raiseAfter),
        monthly: { esencial: 7e6, plus: 15e6, senior: 25e6 },
      };
      const prices: PriceList = [LAUNCH_PRICES[0], raise];
      const membership = replay(history);
      const offer = quote(membership, choice, prices, today);
      fc.pre(offer !== null);
      expect(offer.lastDay >= today).toBe(true);

      for (let day = today; day <= offer.lastDay; day = addDays(day, 1)) {
        const fresh = quote(membership, choice, prices, day)!;
        expect(isSameQuote(fresh, offer) || keepsItsQuote(offer, fresh, day)).toBe(true);
        if (offer.termId === null) continue;
        const paid = replay(plus(history, payment(day, offer.periods)));
        const nextDue = quote(paid, choice, prices, day)?.periods[0]?.dueOn;
        const tomorrow = addDays(day, 1);
        expect(!nextDue || nextDue > day).toBe(true);
        expect(stateOn(paid, tomorrow)).toBe(
          tomorrow === termOf(history).ending?.endsOn ? 'ended' : 'active',
        );
      }
    }),
    RUNS,
  );
});

it('answers from a stored summary, on any later day, as a fresh replay does', () => {
  fc.assert(
    fc.property(histories, upTo(HORIZON), fc.boolean(), (drawn, offset, inReview) => {
      const history = { ...drawn, inReview };
      const stored = JSON.parse(JSON.stringify(replay(history)));
      const day = dayAt(history, offset);
      const fresh = replayMembership(history, day);
      expect(stateOn(stored, day)).toBe(fresh.state);
      // Strictly, because Firestore refuses an undefined value.
      expect(standingOn(stored, day)).toStrictEqual(standingOn(fresh, day));
      expect(stored.covered).toEqual(fresh.covered);
    }),
    RUNS,
  );
});
