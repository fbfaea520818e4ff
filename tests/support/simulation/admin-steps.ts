import { strictEqual } from 'node:assert';
import type { TransferStatus } from '@cobijo/domain/billing/transfers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { sourceOf } from './model';
import { isUncounted, standing } from './office-money';
import { asAdmin, NOTE, mustCount, todayIn, type StepKind, type World } from './world';
import { endingRefundPaidOf, leftToReturn, noteHoldReturned } from './bank-debits';

/** A decision on a transfer in one of these states, by an admin who looks at the bank first. */
const review =
  (
    from: TransferStatus,
    decide: (world: World, isThere: boolean) => TransferStatus | null,
  ): StepKind['plan'] =>
  async (world) => {
    const { dice, model, sandbox, books } = world;
    const isInState = ({ id }: { id: string }) =>
      books.transfers.some((each) => each.id === id && each.status === from);
    const transfer = dice.recent(world.transfers.filter(isInState));
    if (!transfer) return null;
    const { id: transferId, buyer, orderId, credit } = transfer;
    const isThere = !!credit && isUncounted(world, credit);
    const wanted = decide(world, isThere);
    // The report is all that says whom another person's money is for, so it is not thrown away.
    const isOnlyClue = credit?.isFromAnother && (isThere || from === 'aprobada');
    const status = wanted === 'rechazada' && isOnlyClue ? 'pendiente' : wanted;
    if (!status || status === from) return null;
    if (credit && status === 'aprobada') world.claimed.push(credit);
    const seen = await sandbox.stage.get(collections.transfers.doc(transferId));
    const paidOn = dice.oneIn(5) ? todayIn(world) : seen.claimedPaidOn;
    async function run() {
      const fits = seen.amount === buyer.order?.total && mustCount(world, buyer, orderId, paidOn);
      if (status === 'aprobada') credit?.days.push(paidOn);
      const input = { transferId, revision: seen.revision, status, paidOn, reason: NOTE };
      const { holdReason } = await asAdmin(world, 'reviewTransfer', input);
      if (fits && status === 'aprobada')
        strictEqual(holdReason, null, 'A transfer that fits its order was held');
      for (const id of model.writtenOff)
        if (from === 'aprobada' && id.startsWith(`transfer-${transferId}-`))
          model.writtenOff.delete(id);
    }
    return { label: `${buyer.name}, ${status}, ${transferId}`, run };
  };

export const ADMIN_STEPS: Record<string, StepKind> = {
  'review a transfer': {
    weight: 14,
    canRace: true,
    plan: review('pendiente', ({ dice }, isThere) =>
      isThere && !dice.oneIn(6) ? 'aprobada' : 'rechazada',
    ),
  },
  'undo an approval': {
    weight: 2,
    canRace: true,
    plan: review('aprobada', ({ dice }) => dice.pick(['pendiente', 'rechazada'])),
  },
  'approve a rejected transfer': {
    weight: 4,
    canRace: true,
    plan: review('rechazada', (_, isThere) => (isThere ? 'aprobada' : null)),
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
        await asAdmin(world, 'settleHeldPayment', { heldPaymentId: held!.id, action, note: NOTE });
        if (action === 'refund') noteHoldReturned(world, held!);
        if (held!.id.endsWith('-price-difference')) return;
        if (action === 'credit' && held!.reason === 'chargeback') model.wonBack.add(source);
        const goesByBank = !held!.provider || !!held!.replaces;
        if (action === 'dismiss' || (action === 'refund' && goesByBank))
          model.writtenOff.add(source);
      }
      return { label: `${action} ${held.id}, ${held.reason}`, run };
    },
  },
  'annul a payment': {
    weight: 1,
    async plan(world) {
      const payment = world.dice.recent(standing(world.books.ledger));
      if (!payment) return null;
      const refunded = await endingRefundPaidOf(world, payment);
      if (refunded === null) return null;
      async function run() {
        const left = (await leftToReturn(world, payment!)) - refunded!;
        await asAdmin(world, 'annulPayment', {
          paymentId: payment!.id,
          reason: 'refund',
          note: NOTE,
        });
        world.model.writtenOff.add(sourceOf(payment!.id));
        world.model.bankDebits.set(`${payment!.id}-reversal`, left);
      }
      return { label: payment.id, run };
    },
  },
};
