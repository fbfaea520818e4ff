import { ok } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../records';
import { readMonth } from './check-journal';
import { monthsAfter } from './model-cover';
import { asAdmin, todayIn, type StepKind, type World } from './world';

/** A call gives the closing steps 20 seconds, and a repeat takes them up where they stopped. */
const MOST_CALLS = 5;

/** Closes a month, and notes what it and the earlier ones then hold. */
export async function closeMonth(world: World, month: string): Promise<void> {
  const close = () => asAdmin(world, 'closeMonth', { month });
  const first = await close();
  for (let { isFinished } = first, calls = 1; !isFinished; calls++) {
    ok(calls < MOST_CALLS, `The closing of ${month} does not finish`);
    ({ isFinished } = await close());
  }
  for (const each of first.closed) world.model.closedMonths.set(each, await readMonth(world, each));
}

export const CLOSING_STEPS: Record<string, StepKind> = {
  'close a month': {
    weight: 6,
    canRace: true,
    plan(world) {
      const month = monthsAfter(todayIn(world), -world.dice.pick([1, 1, 1, 2])).slice(0, 7);
      if (world.model.closedMonths.has(month)) return null;
      return { label: month, run: () => closeMonth(world, month) };
    },
  },
  'remit to the insurer': {
    weight: 2,
    async plan(world) {
      const due = { 'source.kind': 'remittance', status: 'due' };
      const [payout] = await recordsIn(world.sandbox.stage, collections.payouts, due);
      if (!payout) return null;
      const { id: payoutId, amount } = payout;
      async function run() {
        const payment = { payoutId, paidOn: todayIn(world), reference: randomUUID() };
        await asAdmin(world, 'markPayoutPaid', payment);
        world.model.payOut(payoutId, amount);
      }
      return { label: payoutId, run };
    },
  },
};
