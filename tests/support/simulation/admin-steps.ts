import { strictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import type { OperationName } from '@cobijo/domain/registry/operations';
import { collections } from '@cobijo/domain/registry/collections';
import { standing } from './check-money';
import { sourceOf } from './model';
import { daysAfter } from './model-cover';
import { mustCount, todayIn, type StepKind, type World } from './world';

const note = 'Simulación';

const asAdmin = <Name extends OperationName>(world: World, name: Name, input: object) =>
  world.sandbox.stage.call(world.admin, name, input);

/** A verdict on a transfer that is now in one of these states, on the row as the admin saw it. */
const verdict =
  (from: string[], to: [string, ...string[]]): StepKind['plan'] =>
  async (world) => {
    const { dice, model, sandbox } = world;
    const transfer = dice.recent(world.transfers.filter(({ status }) => from.includes(status)));
    if (!transfer) return null;
    const { id: transferId, buyer, orderId } = transfer;
    const status = dice.pick(to);
    const seen = await sandbox.stage.get(collections.transfers.doc(transferId));
    const paidOn = dice.oneIn(5) ? todayIn(world) : seen.claimedPaidOn;
    async function run() {
      const counts = status === 'aprobada' && mustCount(world, buyer, orderId, paidOn);
      const input = { transferId, revision: seen.revision, status, paidOn, reason: note };
      const { holdReason } = await asAdmin(world, 'reviewTransfer', input);
      if (counts) strictEqual(holdReason, null, 'A transfer that fits its order was held');
      transfer!.status = status;
      const money = model.banked.get(`transfer-${transferId}`)!;
      money.fate = status === 'aprobada' ? 'ours' : 'gone';
      if (status === 'aprobada') money.days.push(paidOn);
      model.writtenOff.delete(`transfer-${transferId}`);
    }
    return { label: `${buyer.name}, ${status}, ${transferId}`, run };
  };

export const ADMIN_STEPS: Record<string, StepKind> = {
  'review a transfer': {
    weight: 14,
    canRace: true,
    plan: verdict(['pendiente'], ['aprobada', 'aprobada', 'aprobada', 'rechazada']),
  },
  'undo an approval': {
    weight: 2,
    canRace: true,
    plan: verdict(['aprobada'], ['pendiente', 'rechazada']),
  },
  'approve a rejected transfer': {
    weight: 1,
    canRace: true,
    plan: verdict(['rechazada'], ['aprobada']),
  },
  'settle held money': {
    weight: 5,
    canRace: true,
    plan(world) {
      const { dice, model, books } = world;
      const held = dice.recent(books.held.filter(({ status }) => status === 'open'));
      if (!held) return null;
      const action = dice.pick(['credit', 'credit', 'refund', 'dismiss']);
      const source = sourceOf(held.id);
      async function run() {
        await asAdmin(world, 'settleHeldPayment', { heldPaymentId: held!.id, action, note });
        if (action === 'credit' && held!.reason === 'chargeback') model.wonBack.add(source);
        if (action === 'dismiss' || (action === 'refund' && !held!.provider))
          model.writtenOff.add(source);
      }
      return { label: `${action} ${held.id}, ${held.reason}`, run };
    },
  },
  'record cash': {
    weight: 2,
    canRace: true,
    plan(world) {
      const { name, customer, tariff } = world.dice.pick(world.buyers);
      const amount = tariff.price * world.dice.pick([1, 1, 2]);
      const paidOn = daysAfter(todayIn(world), -world.dice.pick([0, 0, 3, 40]));
      const input = {
        memberId: customer.uid,
        requestId: randomUUID(),
        planId: tariff.planId,
        billing: tariff.billing,
        amount: String(amount / 100),
        paidOn,
        note,
      };
      async function run() {
        const { paymentId } = await asAdmin(world, 'recordPayment', input);
        const money = { payerId: customer.uid, amounts: [amount], days: [paidOn] };
        world.model.banked.set(paymentId, { ...money, fate: 'ours' });
      }
      return { label: `${name}, ${amount / 100} on ${paidOn}`, run };
    },
  },
  'annul a payment': {
    weight: 1,
    plan(world) {
      const payment = world.dice.recent(standing(world.books.ledger));
      if (!payment) return null;
      async function run() {
        await asAdmin(world, 'annulPayment', { paymentId: payment!.id, reason: 'refund', note });
        world.model.writtenOff.add(sourceOf(payment!.id));
      }
      return { label: payment.id, run };
    },
  },
  cancel: {
    weight: 1,
    plan(world) {
      if (!world.dice.oneIn(3)) return null;
      const buyer = world.dice.pick(world.buyers);
      const input = { memberId: buyer.customer.uid, reason: 'cancellation', note };
      async function run() {
        await asAdmin(world, 'endTerm', { ...input, day: todayIn(world) });
        if (buyer.order) buyer.order.asOf = null;
      }
      return { label: buyer.name, run };
    },
  },
};
