import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayTerms, type History } from '../../membership/replay';
import { isCovered, isRunning } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { Ending } from '../../membership/types';
import { HOLDER, type Relative } from '../../people/members/relative';
import { addDays, lastDayOf, monthOf, nextMonth, type Day } from '../../shared/calendar/days';
import { holds } from '../../testing/fuzz';
import { ANCHOR, historyOf, payment, period, termFrom } from '../../testing/histories';
import { histories, upTo } from '../../testing/random-histories';
import { insuredRelatives } from '../family/family-cover';
import { reportMonth } from './month-report';
import type { Movement } from './movement';
import { movementsOf } from './movements-of';
import { NO_MOVEMENTS, NOBODY, sumHeadcounts, withReport } from './totals';

const child = (fields: Partial<Relative>) =>
  ({ relation: 'child', termId: 1, birthDate: '2020-01-01', endsOn: null, ...fields }) as Relative;

/** Who is on the policy on a day, by the rules that cover itself uses. */
function insuredOn(history: History, family: Relative[], day: Day) {
  const [term] = replayTerms(history);
  if (!term || day < term.startsOn) return {};
  const state = stepOn(term.states, day).value;
  if (!isRunning(state)) return {};
  const position = { planId: stepOn(term.plans, day).value.planId, isSuspended: !isCovered(state) };
  const ids = [HOLDER, ...insuredRelatives(family, term.id, day).map(({ id }) => id)];
  return Object.fromEntries(ids.map((id) => [id, position]));
}

const REASONS: Ending['reason'][] = ['death', 'not-admitted', 'cancellation'];

/** What is known at one closing. Each may differ from the last in anything, at any past day. */
const knowledge = fc.record({
  entries: fc.integer({ min: 0, max: 12 }),
  daysCorrectedBy: fc.constantFrom(0, 0, 0, -9, 20),
  ending: fc.option(fc.record({ reason: fc.constantFrom(...REASONS), after: upTo(200) }), {
    freq: 2,
  }),
  relatives: fc.integer({ min: 0, max: 3 }),
});
const relatives = fc.array(
  fc.record({
    entersAfter: upTo(120),
    stays: fc.option(upTo(120), { freq: 2 }),
    isGrown: fc.boolean(),
  }),
  { maxLength: 3 },
);

test("last month's insured plus the movements are this month's, however the past changes", () => {
  const seen = { late: 0, annulled: 0 };
  const stories = fc.tuple(
    histories,
    relatives,
    fc.array(knowledge, { minLength: 2, maxLength: 9 }),
  );
  holds(stories, ([whole, people, closings]) => {
    const term = whole.terms[0]!;
    const after = (days: number) => addDays(term.startsOn, days);
    const everyone = people.map(({ entersAfter, stays, isGrown }, index) =>
      child({
        id: `relative-${index}`,
        enteredOn: after(entersAfter),
        endsOn: stays === null ? null : after(entersAfter + stays),
        ...(isGrown && { birthDate: after(-21 * 365 + 60) }),
      }),
    );
    // The insurer's own list, kept only by applying the rows that it is sent.
    const roll = new Map<string, unknown>();
    let known: Movement[] = [];
    let closing = NOBODY;
    let month = monthOf(after(-9));
    for (const now of closings) {
      const ledger = whole.ledger
        .slice(0, now.entries)
        .map((entry) => ({ ...entry, paidOn: addDays(entry.paidOn, now.daysCorrectedBy) }));
      const ending = now.ending && { reason: now.ending.reason, endsOn: after(now.ending.after) };
      const terms =
        ledger.length > 0 ? [{ ...term, startsOn: after(now.daysCorrectedBy), ending }] : [];
      const history = { ...whole, ledger, terms };
      const family = everyone.slice(0, now.relatives);
      const through = lastDayOf(month);
      const report = reportMonth(movementsOf(replayTerms(history), family), known, {
        month,
        through,
      });

      for (const row of report.rows) {
        expect(roll.get(row.personId) ?? null).toEqual(row.isAnnulment ? row.after : row.before);
        const position = row.isAnnulment ? row.before : row.after;
        if (position) roll.set(row.personId, position);
        else roll.delete(row.personId);
        expect(row.isLate).toBe(monthOf(row.day) < month);
        seen.late += Number(row.isLate);
        seen.annulled += Number(row.isAnnulment);
      }
      const insured = insuredOn(history, family, through);
      expect(Object.fromEntries(roll)).toEqual(insured);

      const totals = withReport(NO_MOVEMENTS, report);
      const suspended = Object.values(insured).filter(({ isSuspended }) => isSuspended).length;
      expect(totals.opening).toEqual(closing);
      expect(totals.closing).toEqual({
        suspended,
        covered: Object.keys(insured).length - suspended,
      });
      expect(sumHeadcounts([totals.opening, ...totals.counts])).toEqual(totals.closing);
      [known, closing, month] = [report.after, totals.closing, nextMonth(month)];
    }
  });
  expect(Math.min(seen.late, seen.annulled)).toBeGreaterThan(100);
});

const movementsWith = (ending: Ending | null) =>
  movementsOf(
    replayTerms(
      historyOf([payment(ANCHOR, [period('annual')])], { terms: [termFrom(ANCHOR, { ending })] }),
    ),
    [],
  );
const MAY = { month: '2027-05', through: '2027-05-31' };
const untilMay = (movements: Movement[]) => movements.filter(({ day }) => day < '2027-05-01');
const DIED = movementsWith({ reason: 'death', endsOn: '2027-03-10' });

test('a backdated death is a late ending, and taking it back annuls it', () => {
  const ending = { kind: 'ending', cause: 'death', day: '2027-03-10', isLate: true };
  expect(reportMonth(DIED, untilMay(movementsWith(null)), MAY).rows).toMatchObject([
    { ...ending, isAnnulment: false },
  ]);
  expect(reportMonth(movementsWith(null), untilMay(DIED), MAY).rows).toMatchObject([
    { ...ending, isAnnulment: true },
  ]);
});

test('with no closed month before it, the past is the opening count and nothing is late', () => {
  expect(withReport(NO_MOVEMENTS, reportMonth(movementsWith(null), null, MAY))).toMatchObject({
    opening: { covered: 1 },
    closing: { covered: 1 },
    rows: 0,
  });
});
