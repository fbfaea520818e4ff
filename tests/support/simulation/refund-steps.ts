// Refunds that we ask Mercado Pago for, and the unclear answers that it gives.
import { ok } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { postJson } from '../http';
import { recordsIn } from '../records';
import { sourceOf } from './model';
import {
  asAdmin,
  memberOf,
  NOTE,
  runJob,
  todayIn,
  type Buyer,
  type StepKind,
  type World,
} from './world';
import { noteHoldReturned } from './bank-debits';

const inProcess = ({ sandbox }: World) =>
  sandbox.records.refunds.map(([, made]) => made).filter(({ status }) => status === 'in_process');

export function noteReturnedByHand(world: World, ids: string[]): void {
  for (const source of ids.map(sourceOf)) {
    const isOnItsWay = inProcess(world).some(({ payment_id: id }) => `mp-${id}` === source);
    ok(!isOnItsWay, `${source} was returned by hand while Mercado Pago was returning it`);
    world.model.writtenOff.add(source);
  }
}

export function withdraw(world: World, buyer: Buyer) {
  if (buyer.order) buyer.order.asOf = null;
  const ending = { reason: 'withdrawal', day: todayIn(world), note: NOTE };
  return asAdmin(world, 'endTerm', { memberId: buyer.customer.uid, ...ending });
}

const FAULTS = ['refundsUnauthorized', 'refundsAnswerEmpty', 'refundsStayInProcess'] as const;

/** Most of the refunds that an admin asks for meet a fault, which then stays on. */
function chooseFault({ dice, sandbox }: World) {
  const fault = dice.oneIn(5) ? null : dice.pick([...FAULTS, 'refundsStayInProcess']);
  return { name: fault ?? 'no fault', set: () => fault && sandbox.faults.set({ [fault]: true }) };
}

export const REFUND_STEPS: Record<string, StepKind> = {
  'return held card money': {
    weight: 8,
    plan(world) {
      const held = world.dice.recent(
        world.books.held.filter(
          ({ status, provider, reason }) =>
            status === 'open' && provider && !reason.endsWith('chargeback'),
        ),
      );
      if (!held) return null;
      const byBank = !!held.cardRefund && world.dice.oneIn(2);
      const fault = chooseFault(world);
      async function run() {
        fault.set();
        const input = { heldPaymentId: held!.id, action: 'refund', byBank, note: NOTE };
        await asAdmin(world, 'settleHeldPayment', input);
        noteHoldReturned(world, held!, byBank);
        // Mercado Pago cannot return what was charged back, even once it is won.
        if (byBank || held!.replaces) noteReturnedByHand(world, [held!.id]);
      }
      return { label: `${held.id}, ${byBank ? 'by bank' : fault.name}`, run };
    },
  },
  'accept a withdrawal': {
    weight: 2,
    plan(world) {
      const buyer = world.dice.pick(world.buyers);
      if (memberOf(world, buyer).terms.length === 0) return null;
      return { label: buyer.name, run: () => withdraw(world, buyer) };
    },
  },
  'settle a refund of card money': {
    weight: 20,
    async plan(world) {
      const open = await recordsIn(world.sandbox.stage, collections.requests, { status: 'open' });
      const task = world.dice.recent(open.filter(({ refund }) => refund?.cardPaymentIds.length));
      if (!task?.refund) return null;
      const { amount, provider, paymentIds } = task.refund;
      const action = provider === 'idle' || world.dice.oneIn(3) ? 'card' : 'paid';
      const fault = chooseFault(world);
      async function run() {
        fault.set();
        await asAdmin(world, 'settleRefund', { requestId: task!.id, action, amount, note: NOTE });
        if (action !== 'paid') return;
        noteReturnedByHand(world, paymentIds);
        world.model.bankDebits.set(`${task!.id} ${paymentIds.join()}`, amount);
      }
      return { label: `${action} ${paymentIds.join()}, ${provider}, ${fault.name}`, run };
    },
  },
  'end a refund in process': {
    weight: 12,
    plan(world) {
      const { dice, sandbox } = world;
      const id = dice.recent(inProcess(world))?.payment_id;
      const payment = sandbox.records.payments.find((each) => each.id === id);
      if (!payment) return null;
      const action = payment.status === 'approved' && dice.oneIn(2) ? 'approve' : 'reject';
      async function run() {
        await postJson(`${sandbox.url}/payments/${id}/${action}-refund`, {});
        await runJob(world, 'requests');
      }
      return { label: `${action} mp-${id}`, run };
    },
  },
};
