import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { ClosingStep } from '../../core/journal/closing-step';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { pagesOf } from '../../platform/pages';
import { CLOSING_STEPS } from './steps';

const revise = (context: Context, month: string, edit: (now: ClosedMonth) => ClosedMonth) =>
  transact(context, async (change) => {
    const closed = await change.get(collections.closedMonths.doc(month));
    if (closed) change.set(collections.closedMonths, edit(closed));
  });

/** Oldest first, since a balance carries from each month into the next. */
export async function unfinishedClosings(context: Context): Promise<ClosedMonth[]> {
  const all = [];
  for await (const page of pagesOf(context, queries.unfinishedClosings())) all.push(...page);
  return all.sort((a, b) => a.month.localeCompare(b.month));
}

/** Runs the steps that closed months still lack. False when the time ran out first. */
export async function finishClosings(
  context: Context,
  hasTime: () => boolean,
  steps: ClosingStep[] = CLOSING_STEPS,
): Promise<boolean> {
  for (const closed of await unfinishedClosings(context)) {
    for (const { name, run } of steps.filter((step) => !closed.stepsDone.includes(step.name))) {
      if (!hasTime() || !(await run(context, closed, hasTime))) return false;
      await revise(context, closed.id, (now) => ({
        ...now,
        stepsDone: [...new Set([...now.stepsDone, name])],
      }));
    }
    await revise(context, closed.id, (now) => ({ ...now, isFinished: true }));
  }
  return true;
}
