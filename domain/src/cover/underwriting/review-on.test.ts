import { describe, expect, it } from 'vitest';
import type { Ending } from '../../membership/types';
import type { Relative } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  months,
  payment,
  reversal,
  termFrom,
} from '../../testing/histories';
import type { Household } from '../family/family-cover';
import { entryCheckFor } from './entry';
import { ANSWERS, DECISIONS, endingAtEntry, moveProblem } from './moves';
import type { EntryReview, ReviewStepKind } from './records';
import { reviewOn } from './review-on';
import { lastStepOf, withStep } from './steps';

type Steps = [ReviewStepKind, Day][];

const COVERED: Household = { family: [], membership: membershipOf([FIRST]) };
const endedBy = (reason: Ending['reason'], endsOn: Day): Household => ({
  family: [],
  membership: membershipOf([FIRST], { terms: [termFrom(ANCHOR, { ending: { reason, endsOn } })] }),
});

/** Opened on 31 January. */
const reviewWith = (steps: Steps = [], personId = 'holder') =>
  [['opened', ANCHOR] as const, ...steps].reduce(
    (review, [kind, on]) => withStep(review, kind, on),
    { personId, termId: 1, steps: [] } as unknown as EntryReview,
  );

const lineOf = (review: EntryReview) => {
  const { kind, on } = lastStepOf(review);
  return `${kind} ${on}${review.turn ? `, ${review.turn} until ${review.dueOn}` : ''}`;
};

const ASKED: Steps = [['evidence-asked', '2027-02-10']];
const PROPOSED: Steps = [['exclusion-proposed', '2027-02-10']];

describe('who is reviewed', () => {
  const allNo = { formVersion: 'v', isAllNo: true } as const;
  const after = (reason: Ending['reason']) => [{ ending: { reason, endsOn: ANCHOR } }];
  it.each([
    ['No throughout', allNo, [], 'automatic'],
    ['a Sí, a PDF or a form of release 1.0.0', { formVersion: 'v' }, [], 'reviewer'],
    ['an imported member', { formVersion: 'imported' }, [], 'none'],
    ['No throughout after a withdrawal', allNo, after('withdrawal'), 'automatic'],
    ['No throughout after a decline', allNo, after('not-admitted'), 'reviewer'],
  ])('%s', (_, declaration, terms, check) => {
    expect(entryCheckFor(declaration, terms)).toBe(check);
  });
});

describe('deadlines', () => {
  it.each<[Steps, Day, string]>([
    [[], '2027-02-15', 'opened 2027-01-31, reviewer until 2027-02-15'],
    [[], '2027-02-16', 'accepted-by-silence 2027-02-16'],
    [[], '2028-01-01', 'accepted-by-silence 2027-02-16'],
    [ASKED, '2027-02-25', 'evidence-asked 2027-02-10, member until 2027-02-25'],
    [ASKED, '2027-02-26', 'unanswered 2027-02-26, reviewer until 2027-03-13'],
    [PROPOSED, '2027-03-13', 'unanswered 2027-02-26, reviewer until 2027-03-13'],
    [PROPOSED, '2027-03-14', 'accepted-by-silence 2027-03-14'],
  ])('%j on %s is %s', (steps, today, line) => {
    const review = reviewOn(reviewWith(steps), COVERED, today);
    expect(lineOf(review)).toBe(line);
    expect(reviewOn(review, COVERED, today)).toEqual(review);
  });

  it('ends the same whether the job runs when due or months late', () => {
    let punctual = reviewOn(reviewWith(PROPOSED), COVERED, '2027-02-10');
    const runs = [];
    for (let due; (due = punctual.workDue); runs.push(due))
      punctual = reviewOn(punctual, COVERED, due.slice(0, 10));
    expect(runs).toEqual(['2027-02-26', '2027-03-14']);
    expect(reviewOn(reviewWith(PROPOSED), COVERED, '2027-09-01')).toEqual(punctual);
  });
});

describe('when the policy stops', () => {
  it('leaves the queue with a cancellation, and is never accepted by silence', () => {
    const cancelled = endedBy('cancellation', '2027-02-01');
    expect(reviewOn(reviewWith(), cancelled, ANCHOR)).toMatchObject({
      turn: 'reviewer',
      workDue: '2027-02-01',
    });
    expect(reviewOn(reviewWith(), cancelled, '2027-03-01')).toMatchObject({
      steps: [{ kind: 'opened' }],
      turn: null,
      pausedOn: '2027-02-01',
      workDue: null,
    });
  });

  it('gives back the days for which a payment was undone', () => {
    const undone = membershipOf([FIRST, reversal(FIRST, '2027-02-10', 'undone')]);
    const paused = reviewOn(reviewWith(), { family: [], membership: undone }, '2027-02-10');
    expect(lineOf(reviewOn(paused, COVERED, '2027-02-20'))).toBe(
      'opened 2027-01-31, reviewer until 2027-02-25',
    );
  });

  it('lets someone who cancelled still leave with everything, with no more cover', () => {
    const cancelled = endedBy('cancellation', '2027-02-15');
    const leaving = (household: Household) =>
      moveProblem(reviewOn(reviewWith(PROPOSED), household, '2027-02-20'), 'leave');
    expect(leaving(cancelled)).toBeNull();
    expect(leaving(endedBy('fraud', '2027-02-15'))).toMatch('no está vigente');
    expect(endingAtEntry(cancelled.membership.term!, '2027-02-20').endsOn).toBe('2027-02-15');
  });
});

describe("a relative's review", () => {
  const review = reviewWith([], 'mateo');
  const familyWith = (status: Relative['status'], membership = COVERED.membership) => ({
    family: [{ id: 'mateo', status } as Relative],
    membership,
  });

  it('stays in the queue past its deadline', () => {
    expect(lineOf(reviewOn(review, familyWith('pending'), '2027-03-30'))).toBe(
      'opened 2027-01-31, reviewer until 2027-02-15',
    );
  });

  it('waits out a suspension, and returns the day after the arrears are paid', () => {
    const paid = familyWith('pending', membershipOf([FIRST, payment('2027-04-10', months(2))]));
    const paused = reviewOn(review, paid, '2027-04-10');
    expect(paused).toMatchObject({ turn: null, pausedOn: '2027-03-31', workDue: '2027-04-11' });
    expect(reviewOn(paused, paid, '2027-04-11').turn).toBe('reviewer');
  });

  it.each([
    [familyWith('approved'), 'accepted'],
    [familyWith('rejected'), 'declined'],
    [COVERED, 'left'],
  ])('follows the family list (%#)', (household, kind) => {
    expect(lineOf(reviewOn(review, household, '2027-02-05'))).toBe(`${kind} 2027-02-05`);
  });
});

describe('what may be done', () => {
  const round: Steps = [...ASKED, ['evidence-sent', '2027-02-10']];
  it.each<[string, Steps, string]>([
    ['at first', [], 'accept ask-evidence propose-exclusion decline'],
    ['while evidence is awaited', ASKED, 'accept send-evidence'],
    ['on a proposal', PROPOSED, 'accept accept-exclusion leave'],
    ['after two questions', [...round, ...round], 'accept ask-evidence propose-exclusion decline'],
    ['after three', [...round, ...round, ...round], 'accept decline'],
    ['once accepted', [['accepted', '2027-02-10']], ''],
  ])('%s', (_, steps, allowed) => {
    const review = reviewOn(reviewWith(steps), COVERED, '2027-02-10');
    const moves = [...DECISIONS, ...ANSWERS].filter((move) => !moveProblem(review, move));
    expect(moves.join(' ')).toBe(allowed);
  });
});
