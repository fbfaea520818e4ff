import { readMonth } from './check-journal';
import { monthsAfter } from './model-cover';
import { asAdmin, todayIn, type StepKind } from './world';

export const CLOSING_STEPS: Record<string, StepKind> = {
  'close a month': {
    weight: 6,
    canRace: true,
    plan(world) {
      const month = monthsAfter(todayIn(world), -world.dice.pick([1, 1, 1, 2])).slice(0, 7);
      if (world.model.closedMonths.has(month)) return null;
      async function run() {
        const { closed } = await asAdmin(world, 'closeMonth', { month });
        for (const each of closed) world.model.closedMonths.set(each, await readMonth(world, each));
      }
      return { label: month, run };
    },
  },
};
