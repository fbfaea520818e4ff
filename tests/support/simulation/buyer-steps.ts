import { ok, strictEqual } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { postJson } from '../http';
import { insurerPdf } from '../insurer-pdf';
import { amountDue, isRunning } from './check-cover';
import { daysAfter } from './model-cover';
import { ledgerOf, mustCount, todayIn, type Buyer, type StepKind, type World } from './world';

const SMALL_PDF = await insurerPdf();

export async function declare(world: World, { customer }: Buyer): Promise<void> {
  world.model.declarationDays.set(await customer.declare(SMALL_PDF), todayIn(world));
}

function buyerWho({ dice, buyers }: World, test: (buyer: Buyer) => unknown) {
  const [first, ...rest] = buyers.filter(test);
  return first && dice.pick([first, ...rest]);
}

const hasFreshOrder = (world: World, buyer: Buyer) =>
  buyer.order?.asOf === ledgerOf(world, buyer).length && todayIn(world) <= buyer.order.lastDay;

/** Now and then, someone acts on an order that is long gone. */
const hasOrder = (world: World) => (buyer: Buyer) =>
  buyer.order && (hasFreshOrder(world, buyer) || world.dice.oneIn(8));

async function placeOrder(world: World, buyer: Buyer): Promise<void> {
  const asOf = ledgerOf(world, buyer).length;
  const { planId, billing } = buyer.tariff;
  const { id, total, lastDay } = await buyer.customer.order({ planId, billing });
  if (!world.isRacing) strictEqual(total, amountDue(world, buyer), 'The order has another total');
  buyer.order = {
    id,
    total,
    lastDay,
    placedOn: todayIn(world),
    asOf: world.isRacing ? null : asOf,
  };
  world.model.payers.set(id, buyer.customer.uid);
}

async function report(world: World, buyer: Buyer, bankReference: string, paidOn: string) {
  const { customer, order } = buyer;
  const { id: orderId, total } = order!;
  // Reported as of an earlier day, it may be given an order of that day.
  if (paidOn < order!.placedOn) order!.asOf = null;
  const input = { orderId, bankReference, amount: String(total / 100), paidOn };
  const { transferId: id } = await customer.call('reportTransfer', input);
  if (world.transfers.some((each) => each.id === id)) return;
  world.transfers.push({ id, buyer, orderId: id.replace(/-\d+$/, ''), status: 'pendiente' });
  const money = { payerId: customer.uid, amounts: [total], days: [], fate: 'gone' as const };
  world.model.banked.set(`transfer-${id}`, money);
}

function isCalm({ sandbox }: World): boolean {
  const { mercadopago, notifications, badSignature, wrongAmount, wrongCurrency } =
    sandbox.faults.switches;
  const hasFault = mercadopago ?? (badSignature || wrongAmount || wrongCurrency);
  return !hasFault && notifications === 'normal' && !sandbox.webhookContext.db;
}

async function pay(world: World, buyer: Buyer, page: Buyer['checkouts'][number], action: string) {
  const counts = isCalm(world) && mustCount(world, buyer, page.orderId, todayIn(world));
  const { payment } = await (await postJson(page.url, { action })).json();
  if (!counts || payment?.status !== 'approved') return;
  const entry = world.sandbox.stage.services.db.doc(collections.ledger.doc(`mp-${payment.id}`));
  ok((await entry.get()).exists, 'A card payment that fits its order was not credited at once');
}

export const BUYER_STEPS: Record<string, StepKind> = {
  declare: {
    weight: 4,
    plan(world) {
      const buyer = buyerWho(world, (each) => ledgerOf(world, each)[0] && !isRunning(world, each));
      return buyer ? { label: buyer.name, run: () => declare(world, buyer) } : null;
    },
  },
  order: {
    weight: 14,
    canRace: true,
    isQuiet: true,
    plan(world) {
      const buyer = buyerWho(world, (each) => !hasFreshOrder(world, each) || world.dice.oneIn(8));
      return buyer ? { label: buyer.name, run: () => placeOrder(world, buyer) } : null;
    },
  },
  'report a transfer': {
    weight: 7,
    canRace: true,
    plan(world) {
      const { dice } = world;
      const buyer = buyerWho(world, hasOrder(world));
      const paidOn = daysAfter(todayIn(world), -dice.pick([0, 0, 0, 1, 5, 20]));
      const reference = String(100_000 + dice.below(900_000));
      const run = () => report(world, buyer!, reference, paidOn);
      return buyer ? { label: `${buyer.name}, paid on ${paidOn}`, run } : null;
    },
  },
  'open a checkout': {
    weight: 16,
    canRace: true,
    isQuiet: true,
    plan(world) {
      const buyer = buyerWho(world, hasOrder(world));
      if (!buyer?.order) return null;
      const orderId = buyer.order.id;
      async function run() {
        const { url } = await buyer!.customer.call('startCheckout', { orderId });
        buyer!.checkouts.push({ url, orderId });
      }
      return { label: buyer.name, run };
    },
  },
  'pay by card': {
    weight: 24,
    canRace: true,
    plan(world) {
      const { dice } = world;
      const buyer = buyerWho(world, ({ checkouts }) => checkouts.length > 0);
      if (!buyer) return null;
      // A page that stays open can be paid again, or after its order is gone.
      const page = dice.oneIn(4) ? dice.recent(buyer.checkouts)! : buyer.checkouts.pop()!;
      const action = dice.pick(['approve', 'approve', 'approve', 'review', 'decline']);
      return { label: `${buyer.name}, ${action}`, run: () => pay(world, buyer, page, action) };
    },
  },
  'come back from the provider': {
    weight: 2,
    canRace: true,
    plan({ dice, buyers }) {
      const { name, customer } = dice.pick(buyers);
      return { label: name, run: () => customer.call('syncPayments') };
    },
  },
  'ask for a debit': {
    weight: 3,
    canRace: true,
    plan(world) {
      const { name, customer } = buyerWho(world, ({ tariff }) => tariff.months === 1)!;
      const input = { planId: 'esencial', payerEmail: customer.email };
      return { label: name, run: () => customer.call('startDebit', input) };
    },
  },
  'accept a debit': {
    weight: 8,
    canRace: true,
    plan({ dice, sandbox, books }) {
      const shown = books.members.map(({ debit }) => debit?.subscriptionId);
      const debit = dice.recent(
        sandbox.records.preapprovals.filter(
          ({ id, status }) => status === 'pending' && shown.includes(id),
        ),
      );
      const run = () => postJson(debit!.init_point, { action: 'authorize' });
      return debit ? { label: debit.payer_email, run } : null;
    },
  },
  'stop a debit': {
    weight: 1,
    canRace: true,
    plan({ dice, buyers }) {
      const { name, customer } = dice.pick(buyers);
      return { label: name, run: () => customer.call('stopDebit') };
    },
  },
};
