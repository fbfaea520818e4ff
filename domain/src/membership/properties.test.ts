import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSameQuote, keepsItsQuote, quote } from '../billing/orders/quote';
import { BUYER_BILLINGS, LAUNCH_PRICES, type PriceList } from '../catalogue/prices';
import { addDays, daysBetween, latest } from '../shared/calendar/days';
import { payment, reversal } from '../testing/histories';
import { walkTerm } from '../testing/membership-model';
import { histories, periods, planId, upTo, gap } from '../testing/random-histories';
import { replayMembership, type History } from './replay';
import { standingOn, stateOn } from './standing';
import { isCovered } from './states';
import type { LedgerMovement, Term } from './types';

const HORIZON = 480;
const RUNS = { seed: 20270131, numRuns: 200 };
const RANK = { active: 3, grace: 2, suspended: 1, lapsed: 0, ended: 0, none: 0, pending: 0 };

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
