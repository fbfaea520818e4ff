import {
  closingProblem,
  MAX_MONTHS_AT_ONCE,
  monthsToClose,
} from '@cobijo/domain/billing/journal/closing';
import { BOOKS_STATE_PATH, TOTALS_SHARDS } from '@cobijo/domain/billing/journal/records';
import { addTotals, bookedMonths } from '@cobijo/domain/billing/journal/totals';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { openBooks } from '../../core/journal/books-state';
import { transact, type Change } from '../../platform/change';
import { actorIdOf } from '../../platform/context';
import { logFailure } from '../../platform/log';
import type { Operation } from '../../platform/operation';
import { stored } from '../../platform/store';
import { finishClosings } from './finish-closings';
import { reviewDueClosing } from './review-due-closing';

/** How long the treasurer waits for the closing steps. The job does the rest. */
const WAIT_MS = 20_000;

const shardPathsOf = (month: Month) =>
  Array.from({ length: TOTALS_SHARDS }, (_, shard) =>
    collections.monthTotals.doc(`${month}-${shard}`),
  );

async function freeze(change: Change, month: Month): Promise<void> {
  const shards = await Promise.all(shardPathsOf(month).map((path) => change.get(path)));
  change.create(collections.closedMonths, {
    ...stored(month),
    month,
    closedOn: change.today,
    closedAt: change.at,
    closedBy: actorIdOf(change.context),
    totals: addTotals(shards.filter((shard) => shard !== null)),
    stepsDone: [],
    isFinished: false,
  });
  change.audit('month-closed', null, { month });
}

/** Only the first closing asks. Locked, or a payment could slip into an earlier month that nobody settles. */
const firstBookedMonth = async (change: Change) =>
  bookedMonths(await change.list(queries.accountShards()))[0];

async function close(change: Change, month: Month): Promise<Month[]> {
  const state = await change.get(BOOKS_STATE_PATH);
  if (!state) throw new Error('The state of the books is missing');
  const problem = closingProblem(month, state, change.today);
  if (problem) throw new Refusal('conflict', problem);
  const { closedThrough } = state;
  const firstBooked = closedThrough ? month : await firstBookedMonth(change);
  const months = monthsToClose(month, closedThrough, firstBooked);
  if (months.length === 0) return [];
  if (months.length > MAX_MONTHS_AT_ONCE)
    throw new Refusal(
      'conflict',
      `Se pueden cerrar hasta ${MAX_MONTHS_AT_ONCE} meses por vez. Cierre primero uno anterior.`,
    );
  await change.prefetch(months.flatMap(shardPathsOf));
  for (const each of months) await freeze(change, each);
  change.set(collections.books, { ...state, closedThrough: month });
  await reviewDueClosing(change);
  return months;
}

export const closeMonth: Operation<'closeMonth'> = {
  access: 'money.manage',
  async run(context, { month }) {
    await openBooks(context);
    const closed = await transact(context, (change) => close(change, month));
    const deadline = context.now().getTime() + WAIT_MS;
    const hasTime = () => context.now().getTime() < deadline;
    // The month is closed whatever happens here, and the job repeats a step that fails.
    const isFinished = await finishClosings({ ...context, caller: 'system' }, hasTime).catch(
      (error: unknown) => {
        logFailure('closing', error, { month });
        return false;
      },
    );
    return { closed, isFinished };
  },
};
