// Treasury pays refunds and claims one by one or in files, and the bank sends some of them back.
import { ok, rejects } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { fileBatch, justSignedIn, undoPayment } from '@cobijo/dev/stage/payouts';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { recordsIn } from '../records';
import { sourceOf } from './model';
import { noteReturnedByHand, withdraw } from './refund-steps';
import { asAdmin, ledgerOf, memberOf, NOTE, todayIn, type StepKind, type World } from './world';

/** Oldest first. */
async function payoutsIn({ sandbox }: World, status: Payout['status']): Promise<Payout[]> {
  const all = await recordsIn(sandbox.stage, collections.payouts, { status });
  return all
    .filter(({ source }) => source.kind === 'refund' || source.kind === 'claim')
    .sort((a, b) => a.owedAt.localeCompare(b.owedAt));
}

const claimOf = ({ claims }: World, { source }: Payout) =>
  claims.find(({ sample }) => sample.id === source.id);

/** Held money goes under its own id, where the other steps look for it. */
const debitKeyOf = ({ id, source, refundOf }: Payout) => (refundOf === 'held' ? source.id : id);

const isWholeHold = ({ refundOf, source }: Payout) =>
  refundOf === 'held' && !source.id.endsWith('-price-difference');

/** Staff enter the account of every refund that has none. */
async function fillAccounts(world: World, payouts: Payout[]): Promise<void> {
  const account = { holderName: 'Ana Paz', taxId: sampleCuil(), cbu: SAMPLE_CBU, note: NOTE };
  for (const { id } of payouts.filter((each) => !each.account && each.source.kind === 'refund'))
    await world.sandbox.stage.call(justSignedIn(world.admin), 'recordRefundAccount', {
      payoutId: id,
      ...account,
    });
}

/** The bank sends what its file says, whatever has become of the debt. */
async function transfer(
  world: World,
  payout: Payout,
  record: () => Promise<unknown>,
): Promise<void> {
  const { id, source, refundOf, amount, filed } = payout;
  const { model, sandbox } = world;
  const task =
    refundOf === 'ending' ? await sandbox.stage.get(collections.requests.doc(source.id)) : null;
  await record();
  const excess = (filed?.amount ?? amount) - amount;
  model.payOut(`${id} excess`, excess);
  if (amount === 0) return;
  model.bankDebits.set(debitKeyOf(payout), amount);
  claimOf(world, payout)?.references.add(id);
  noteReturnedByHand(world, isWholeHold(payout) ? [source.id] : (task?.refund?.paymentIds ?? []));
}

const isPayable = ({ source, account, filed, isUnderReview }: Payout) =>
  !filed && !isUnderReview && (!!account || source.kind === 'refund');

export const PAYOUT_STEPS: Record<string, StepKind> = {
  'withdraw after paying at the bank': {
    weight: 5,
    plan(world) {
      const buyer = world.dice.pick(world.buyers);
      const last = ledgerOf(world, buyer).at(-1);
      const isRunning = !memberOf(world, buyer).terms.at(-1)?.ending;
      if (!isRunning || last?.kind !== 'payment' || last.id.startsWith('mp-')) return null;
      return { label: buyer.name, run: () => withdraw(world, buyer) };
    },
  },
  'return held money by transfer': {
    weight: 20,
    plan(world) {
      const held = world.dice.recent(
        world.books.held.filter(({ status, provider }) => status === 'open' && !provider),
      );
      if (!held) return null;
      return {
        label: held.id,
        run: () => asAdmin(world, 'returnHeldPayment', { heldPaymentId: held.id, note: NOTE }),
      };
    },
  },
  'pay a payout by hand': {
    weight: 8,
    async plan(world) {
      const payout = world.dice.recent((await payoutsIn(world, 'due')).filter(isPayable));
      if (!payout) return null;
      const payment = { payoutId: payout.id, paidOn: todayIn(world), reference: randomUUID() };
      async function run() {
        await fillAccounts(world, [payout!]);
        await transfer(world, payout!, () => asAdmin(world, 'markPayoutPaid', payment));
      }
      return { label: payout.id, run };
    },
  },
  'make a payment file': {
    weight: 8,
    async plan(world) {
      const payouts = (await payoutsIn(world, 'due')).filter(isPayable);
      if (payouts.length === 0) return null;
      async function run() {
        await fillAccounts(world, payouts);
        await fileBatch(world.sandbox.stage, payouts, world.admin);
      }
      return { label: payouts.map(({ id }) => id).join(), run };
    },
  },
  'settle a line of a payment file': {
    weight: 12,
    async plan(world) {
      const payout = world.dice.recent(
        (await payoutsIn(world, 'due')).filter(({ filed }) => filed),
      );
      if (!payout?.filed) return null;
      const { batchId, reference, amount } = payout.filed;
      if (world.dice.oneIn(4))
        return {
          label: `release ${payout.id}`,
          run: () => asAdmin(world, 'releasePayoutBatch', { batchId, payoutId: payout.id }),
        };
      const debit = {
        day: todayIn(world),
        amount,
        text: `Transferencia ${reference}`,
        occurrence: 1,
      };
      async function reconcile() {
        const [match] = await asAdmin(world, 'matchDebits', { debits: [debit] });
        const option = match?.options[0];
        ok(option?.payoutIds.join() === payout!.id, `The debit of ${payout!.id} did not find it`);
        // The second time is an overlapping statement.
        for (let time = 0; time < 2; time++)
          await asAdmin(world, 'payFromDebit', { debit, key: option.key, isConfirmed: true });
      }
      return { label: `debit of ${payout.id}`, run: () => transfer(world, payout, reconcile) };
    },
  },
  // A colleague acts on a list that they opened before it was paid.
  'pay what is paid already': {
    weight: 3,
    async plan(world) {
      const { stage } = world.sandbox;
      const paid = await recordsIn(stage, collections.payouts, { status: 'paid' });
      const payout = world.dice.recent(paid.sort((a, b) => a.owedAt.localeCompare(b.owedAt)));
      if (!payout) return null;
      const payment = { payoutId: payout.id, paidOn: todayIn(world), reference: randomUUID() };
      async function run() {
        const twice = `${payout!.id} was paid out twice`;
        await rejects(asAdmin(world, 'markPayoutPaid', payment), Refusal, twice);
        await rejects(fileBatch(stage, [payout!], world.admin), Refusal, twice);
      }
      return { label: payout.id, run };
    },
  },
  'bounce a transfer': {
    weight: 10,
    async plan(world) {
      const { model, sandbox } = world;
      const payout = world.dice.recent(
        (await payoutsIn(world, 'paid')).filter(({ id }) => model.bankDebits.has(`${id} excess`)),
      );
      if (!payout) return null;
      async function run() {
        await undoPayment(sandbox.stage, payout!.id, 'returned', world.admin);
        model.bankDebits.delete(`${payout!.id} excess`);
        if (payout!.amount === payout!.excess?.amount) return;
        model.bankDebits.delete(debitKeyOf(payout!));
        claimOf(world, payout!)?.references.clear();
        if (isWholeHold(payout!)) model.writtenOff.delete(sourceOf(payout!.source.id));
      }
      return { label: payout.id, run };
    },
  },
};
