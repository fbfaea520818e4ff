// Reports of a transfer: a member's own, and those that anyone can make to the legacy endpoint.
import { Refusal } from '@cobijo/domain/shared/refusal';
import { creditBank, dropStatement, newReference } from './bank-steps';
import { buyerWho, hasOrder, placeOrder } from './buyer-steps';
import { amountDue } from './check-cover';
import { daysAfter } from './model-cover';
import { readBooks } from './open-world';
import { todayIn, type Buyer, type StepKind, type World } from './world';

interface Report {
  reference: string;
  day: string;
  amount: number;
  /** Who really sent the money, if anyone did. */
  payer: Buyer | null;
}

function noteReport(world: World, buyer: Buyer, id: string, { payer, ...sent }: Report) {
  if (world.transfers.some((each) => each.id === id)) return;
  const credit = payer && creditBank(world, buyer, { ...sent, payer, transferId: id });
  world.transfers.push({ id, buyer, orderId: id.replace(/-\d+$/, ''), credit });
}

async function reportOwn(world: World, buyer: Buyer, report: Report): Promise<void> {
  const order = buyer.order!;
  // Reported as of another day than the order's, it may be given an order of that day.
  if (report.day < order.placedOn || report.day > order.lastDay) order.asOf = null;
  const { transferId } = await buyer.customer.call('reportTransfer', {
    orderId: order.id,
    bankReference: report.reference,
    amount: (report.amount / 100).toFixed(2),
    paidOn: report.day,
  });
  noteReport(world, buyer, transferId, report);
}

export const REPORT_STEPS: Record<string, StepKind> = {
  'report a transfer': {
    weight: 9,
    canRace: true,
    plan(world) {
      const { dice } = world;
      const buyer = buyerWho(world, hasOrder(world));
      if (!buyer?.order) return null;
      const report = {
        reference: newReference(world),
        day: daysAfter(todayIn(world), -dice.pick([0, 0, 0, 1, 5, 20])),
        amount: buyer.order.total,
        payer: dice.pick([buyer, buyer, buyer, buyer, dice.pick(world.buyers), null]),
      };
      const label = `${buyer.name}, sent by ${report.payer?.name ?? 'nobody'} on ${report.day}`;
      return { label, run: () => reportOwn(world, buyer, report) };
    },
  },
  // The row then fits both members, and the statement comes before anyone reviews the report.
  'pay for someone while owing a premium': {
    weight: 4,
    plan(world) {
      const buyer = world.dice.pick(world.buyers);
      const payer = buyerWho(world, (each) => each !== buyer && each.tariff === buyer.tariff);
      if (!payer) return null;
      const sent = { reference: newReference(world), day: todayIn(world), payer };
      async function run() {
        for (const each of [buyer, payer!]) await placeOrder(world, each);
        await reportOwn(world, buyer, { ...sent, amount: buyer.order!.total });
        await dropStatement(world, sent.day);
      }
      return { label: `${payer.name} for ${buyer.name}`, run };
    },
  },
  'report anonymously': {
    weight: 3,
    plan(world) {
      const { dice } = world;
      const buyer = dice.pick(world.buyers);
      const isTrue = dice.oneIn(3);
      const report = {
        reference: newReference(world),
        day: todayIn(world),
        amount: isTrue || dice.oneIn(2) ? amountDue(world, buyer) : 100,
        payer: isTrue ? buyer : null,
      };
      async function run() {
        await world.oldSite.client.post('add_transfers', {
          user_email: buyer.customer.email,
          n_referencia: report.reference,
          monto: report.amount / 100,
          fecha_pago: report.day,
        });
        const { transfers } = await readBooks(world);
        const made = transfers.find(({ bankReference }) => bankReference === report.reference);
        if (!made) throw new Refusal('conflict', 'The legacy endpoint did not take it');
        noteReport(world, buyer, made.id, report);
      }
      return { label: `${buyer.name}, ${report.amount / 100}, ${isTrue ? 'true' : 'false'}`, run };
    },
  },
};
