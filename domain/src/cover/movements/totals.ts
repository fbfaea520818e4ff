import type { MemberReport } from './month-report';
import type { Movement, Position } from './movement';

/** People on a policy, or a change in their number. */
export interface Headcount {
  covered: number;
  suspended: number;
}

/** A month's movements of one sort. An annulment counts as -1. */
export interface MovementCount extends Headcount, Pick<Movement, 'kind' | 'cause'> {
  isHolder: boolean;
  isLate: boolean;
  count: number;
}

/** `opening` plus every count equals `closing`. */
export interface MovementTotals {
  opening: Headcount;
  closing: Headcount;
  counts: MovementCount[];
  /** How many rows the month's list has, and how many of them are late. */
  rows: number;
  lateRows: number;
}

export const NOBODY: Headcount = { covered: 0, suspended: 0 };

export const NO_MOVEMENTS: MovementTotals = {
  opening: NOBODY,
  closing: NOBODY,
  counts: [],
  rows: 0,
  lateRows: 0,
};

export const sumHeadcounts = (headcounts: readonly Headcount[]): Headcount => ({
  covered: headcounts.reduce((sum, { covered }) => sum + covered, 0),
  suspended: headcounts.reduce((sum, { suspended }) => sum + suspended, 0),
});

const headcountOf = (position: Position | null): Headcount => ({
  covered: Number(position?.isSuspended === false),
  suspended: Number(position?.isSuspended === true),
});

/** What a movement does to the number of people who are covered and suspended. */
export function effectOf({ before, after, isAnnulment }: Movement & { isAnnulment?: boolean }) {
  const from = headcountOf(isAnnulment ? after : before);
  const to = headcountOf(isAnnulment ? before : after);
  return { covered: to.covered - from.covered, suspended: to.suspended - from.suspended };
}

const sortOf = ({ kind, cause, isHolder, isLate }: MovementCount) =>
  [kind, cause, isHolder, isLate].join(' ');

/** The totals with one more member's report in them. */
export function withReport(totals: MovementTotals, report: MemberReport): MovementTotals {
  const counts = new Map(totals.counts.map((each) => [sortOf(each), each]));
  for (const row of report.rows) {
    const { kind, cause, isLate } = row;
    const count = row.isAnnulment ? -1 : 1;
    const one = { kind, cause, isLate, isHolder: !row.relation, count, ...effectOf(row) };
    const others = counts.get(sortOf(one)) ?? { ...NOBODY, count: 0 };
    counts.set(sortOf(one), {
      ...one,
      ...sumHeadcounts([one, others]),
      count: others.count + count,
    });
  }
  return {
    opening: sumHeadcounts([totals.opening, ...report.before.map(effectOf)]),
    closing: sumHeadcounts([totals.closing, ...report.after.map(effectOf)]),
    counts: [...counts.values()],
    rows: totals.rows + report.rows.length,
    lateRows: totals.lateRows + report.rows.filter(({ isLate }) => isLate).length,
  };
}
