import { reportMonth, type MemberReport } from '@cobijo/domain/cover/movements/month-report';
import { withNames } from '@cobijo/domain/cover/movements/naming';
import type { MovementMonth } from '@cobijo/domain/cover/movements/records';
import { NO_MOVEMENTS, withReport } from '@cobijo/domain/cover/movements/totals';
import { collections } from '@cobijo/domain/registry/collections';
import { lastDayOf, previousMonth, type Month } from '@cobijo/domain/shared/calendar/days';
import type { ClosingStep } from '../../../core/journal/closing-step';
import { loadMovementHistory } from '../../../core/stores/movement-store';
import { transact, type Change } from '../../../platform/change';
import { read, stored } from '../../../platform/store';
import { householdsAfter, type Household } from './household-pages';

const PAGE_SIZE = 200;

type Reported = Household & { report: MemberReport };

const notBegun = (month: Month): MovementMonth => ({
  ...stored(month),
  totals: NO_MOVEMENTS,
  reachedMemberId: '',
  isComplete: false,
});

const hasNews = ({ reported, report }: Reported) =>
  report.rows.length > 0 || report.after.length !== reported.length;

async function saveReport(change: Change, month: Month, { memberId, member, report }: Reported) {
  // Read again here, so that an erasure since the page was read leaves no name behind.
  const history = await loadMovementHistory(change, memberId);
  change.set(collections.movementHistories, {
    ...history,
    reported: report.after,
    changedIn: month,
  });
  if (report.rows.length === 0) return;
  const rows = withNames(report.rows, history.isErased ? null : member);
  change.create(collections.movements, {
    ...stored(`${month}-${memberId}`),
    month,
    memberId,
    rows,
  });
}

/** A page's rows and the closing's place are saved together, so no page counts twice. */
async function savePage(
  change: Change,
  from: MovementMonth,
  page: Reported[],
  lastId: string | null,
): Promise<MovementMonth> {
  const now = (await change.get(collections.movementMonths.doc(from.id))) ?? from;
  if (now.isComplete || now.reachedMemberId !== from.reachedMemberId) return now;
  const changed = page.filter(hasNews);
  await change.prefetch(changed.map(({ memberId }) => collections.movementHistories.doc(memberId)));
  for (const each of changed) await saveReport(change, now.id, each);
  const next = {
    ...now,
    totals: page.map(({ report }) => report).reduce(withReport, now.totals),
    reachedMemberId: lastId ?? '',
    isComplete: lastId === null,
  };
  change.set(collections.movementMonths, next);
  return next;
}

/** Freezes a month's movements, a page of members at a time. */
export const closeMovements = (pageSize = PAGE_SIZE): ClosingStep => ({
  name: 'insurer-movements',
  async run(context, { month }, hasTime) {
    const isFirst = !(await read(context, collections.movementMonths.doc(previousMonth(month))));
    const period = { month, through: lastDayOf(month) };
    let progress = (await read(context, collections.movementMonths.doc(month))) ?? notBegun(month);
    while (!progress.isComplete && hasTime()) {
      const from = progress;
      const { households, lastId } = await householdsAfter(context, from.reachedMemberId, pageSize);
      const page = households.map((each) => ({
        ...each,
        report: reportMonth(each.actual, isFirst ? null : each.reported, period),
      }));
      progress = await transact(context, (change) => savePage(change, from, page, lastId));
    }
    return progress.isComplete;
  },
});
