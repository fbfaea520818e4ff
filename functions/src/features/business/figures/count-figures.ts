import { COUNT_ID, COUNT_PATH, FIGURES_PATH } from '@cobijo/domain/business/figures/records';
import { emptyTally, monthsCountedOn } from '@cobijo/domain/business/figures/tally';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { read, stored } from '../../../platform/store';
import { countPage, type OnFailure } from './count-page';
import { figuresOf } from './figures-of';

/** `waiting` is for a closing, which is rewriting what the insurer has been told. */
type Progress = 'more' | 'waiting' | 'done';

/** The closed months among those counted, as the insurer was given them. Oldest first. */
async function loadReported(context: Context, day: Day) {
  const paths = monthsCountedOn(day).map((month) => collections.movementMonths.doc(month));
  const months = await Promise.all(paths.map((path) => read(context, path)));
  return months.filter((month) => month !== null);
}

async function begin(change: Change): Promise<void> {
  const reportedThrough = (await loadReported(change.context, change.today)).at(-1)?.id ?? null;
  change.set(collections.figureCounts, {
    ...stored(COUNT_ID),
    startedAt: change.at,
    lastMemberId: null,
    tally: emptyTally(change.today, reportedThrough),
  });
}

/** Begins a count, unless one is under way or, without `isForced`, today's is already there. */
export const openCount = (context: Context, { isForced = false } = {}) =>
  transact(context, async (change): Promise<Progress> => {
    if (await change.get(COUNT_PATH)) return 'more';
    if (!isForced && (await change.get(FIGURES_PATH))?.day === change.today) return 'done';
    await begin(change);
    return 'more';
  });

/**
 * Counts the next page of members, and publishes the figures after the last. A page is saved only
 * onto the count that it began from, so two runs never add it twice.
 */
export async function advanceCount(context: Context, onFailure: OnFailure): Promise<Progress> {
  const before = await read(context, COUNT_PATH);
  if (!before) return 'done';
  const { count, isLast } = await countPage(context, before, onFailure);
  // Read after the page, so that a closing which touched it is seen.
  const reported = await loadReported(context, count.tally.day);
  if (reported.some(({ isComplete }) => !isComplete)) return 'waiting';
  const isOutdated = (reported.at(-1)?.id ?? null) !== count.tally.reportedThrough;
  const figures = isLast && !isOutdated ? await figuresOf(context, count, reported) : null;
  return transact(context, async (change): Promise<Progress> => {
    const current = await change.get(COUNT_PATH);
    if (!current) return 'done';
    if (current.startedAt !== before.startedAt || current.lastMemberId !== before.lastMemberId)
      return 'more';
    if (isOutdated) await begin(change);
    else if (figures) {
      change.set(collections.figures, figures);
      change.delete(COUNT_PATH);
    } else change.set(collections.figureCounts, count);
    return figures ? 'done' : 'more';
  });
}
