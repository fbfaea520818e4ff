// A producer's cash and commissions. What they take is in `model.till`, marked as theirs.
import { ok, strictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { giveAccount, handIn, SAMPLE_PRODUCER_CBUS } from '@cobijo/dev/stage/producer-pay';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from '../records';
import { asAdmin, NOTE, todayIn, type StepKind, type World } from './world';

/** Two monthly premiums fit under it, and an annual one does not. */
export const CASH_CEILING = 120_000_00;

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);

const balanceOf = ({ sandbox, producer }: World) =>
  sandbox.stage.get(collections.producerBalances.doc(producer.id));

const commissionPayouts = ({ sandbox }: World, status: string) =>
  recordsIn(sandbox.stage, collections.payouts, { 'source.kind': 'commission', status });

export const handedInBy = ({ model }: World, channel: string) =>
  sum([...model.handIns.values()].map((each) => (each.channel === channel ? each.amount : 0)));

const statementsOf = ({ sandbox, producer }: World) =>
  recordsIn(sandbox.stage, collections.producerStatements(producer.id));

function inPocketOf(world: World): number {
  const taken = sum(world.model.till.map((each) => (each.isWithProducer ? each.amount : 0)));
  return taken - handedInBy(world, 'cash') - handedInBy(world, 'bank');
}

/** What is in their pocket, less what their statements told them to keep. */
export const cashStillOwed = async (world: World) =>
  inPocketOf(world) - sum((await statementsOf(world)).map(({ setOff }) => setOff));

/** The producer's own count of what they took, handed in and were paid, against their records. */
export async function checkProducerPay(world: World): Promise<void> {
  const { model } = world;
  const { cashHeld, carried, due } = await balanceOf(world);
  const statements = await statementsOf(world);
  const paid = sum([...model.bankDebits].map(([id, sent]) => (/^commission-/.test(id) ? sent : 0)));
  strictEqual(
    sum(statements.map(({ commission }) => commission)) - inPocketOf(world) - paid,
    sum(Object.values(due)) + carried - cashHeld,
    "The producer's balance is not what they earned, less what they kept and were paid",
  );
}

export const PRODUCER_STEPS: Record<string, StepKind> = {
  'producer takes cash': {
    weight: 5,
    canRace: true,
    plan(world) {
      const { name, customer } = world.dice.pick(world.buyers);
      const [{ stage }, caller] = [world.sandbox, { uid: world.producer.id }];
      const input = { requestId: randomUUID(), memberId: customer.uid };
      let isCounted = false;
      async function run() {
        const { quoteKey } = await stage.call(caller, 'quoteCash', input);
        const { amount, paidOn } = await stage.call(caller, 'takeCash', { ...input, quoteKey });
        if (isCounted) return;
        isCounted = true;
        const { memberId } = input;
        world.model.till.push({ memberId, amount, days: [paidOn], isWithProducer: true });
        ok((await balanceOf(world)).cashHeld <= CASH_CEILING, 'The ceiling was passed');
      }
      return { label: name, run };
    },
  },
  'producer hands cash in': {
    weight: 2,
    canRace: true,
    async plan(world) {
      const { dice, model, sandbox, producer } = world;
      const amount = Math.floor((await balanceOf(world)).cashHeld / dice.pick([1, 3]));
      if (amount <= 0) return null;
      const input = { requestId: randomUUID(), channel: dice.pick(['cash', 'bank']) };
      const isMistake = dice.oneIn(4);
      async function run() {
        const movementId = await handIn(sandbox.stage, producer, (amount / 100).toFixed(2), input);
        if (isMistake)
          await asAdmin(world, 'undoCashHandIn', {
            producerId: producer.id,
            movementId,
            note: NOTE,
          });
        else model.handIns.set(movementId, { amount, channel: input.channel });
      }
      return { label: `${amount / 100} by ${input.channel}${isMistake ? ', undone' : ''}`, run };
    },
  },
  'pay a producer': {
    weight: 2,
    async plan(world) {
      const [payout] = await commissionPayouts(world, 'due');
      if (!payout) return null;
      const { id: payoutId, amount } = payout;
      async function run() {
        await asAdmin(world, 'markPayoutPaid', {
          payoutId,
          paidOn: todayIn(world),
          reference: 'T-1',
        });
        world.model.payOut(payoutId, amount);
      }
      return { label: payout.sourceNumber, run };
    },
  },
  "a producer's payment bounces": {
    weight: 1,
    async plan(world) {
      const payout = (await commissionPayouts(world, 'paid')).at(-1);
      if (!payout) return null;
      const { id: payoutId, revision } = payout;
      const { account } = await balanceOf(world);
      const cbu = SAMPLE_PRODUCER_CBUS.find((each) => each !== account?.cbu);
      async function run() {
        await asAdmin(world, 'undoPayoutPayment', {
          payoutId,
          revision,
          cause: 'returned',
          note: NOTE,
        });
        world.model.bankDebits.delete(payoutId);
        await giveAccount(world.sandbox.stage, world.producer, cbu);
      }
      return { label: payout.sourceNumber, run };
    },
  },
};
