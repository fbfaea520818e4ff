import type { Day } from '../shared/calendar/days';
import type { Step, Timeline } from './types';

/** The timeline with everything from `from` on replaced by `value`. */
export function withStep<Value>(
  timeline: Timeline<Value>,
  from: Day,
  value: Value,
): Timeline<Value> {
  const kept = timeline.filter((step) => step.from < from);
  const continues = JSON.stringify(kept.at(-1)?.value) === JSON.stringify(value);
  return continues ? kept : [...kept, { from, value }];
}

/** The step in force on a day. The first one also answers for the days before it. */
export function stepOn<Value>(timeline: Timeline<Value>, day: Day): Step<Value> {
  const step = timeline.findLast(({ from }) => from <= day) ?? timeline[0];
  if (!step) throw new Error('A term has no ledger entry');
  return step;
}

/** The first day after `day` on which a step that passes `test` begins. */
export const nextStepDay = <Value>(
  timeline: Timeline<Value>,
  day: Day,
  test: (value: Value) => boolean = () => true,
): Day | null => timeline.find((step) => step.from > day && test(step.value))?.from ?? null;
