import { ok } from 'node:assert';
import { collections } from '@cobijo/domain/registry/collections';
import { postJson } from '../http';
import { insurerPdf } from '../insurer-pdf';
import { checkOrder, isRunning } from './check-cover';
import { ledgerOf, mustCount, todayIn, type Buyer, type StepKind, type World } from './world';

const SMALL_PDF = await insurerPdf();

export async function declare(world: World, { customer }: Buyer): Promise<void> {
  world.model.declarationDays.set(await customer.declare(SMALL_PDF), todayIn(world));
}

export function buyerWho({ dice, buyers }: World, test: (buyer: Buyer) => unknown) {
  const [first, ...rest] = buyers.filter(test);
  return first && dice.pick([first, ...rest]);
}

const hasFreshOrder = (world: World, buyer: Buyer) =>
  buyer.order?.asOf === ledgerOf(world, buyer).length && todayIn(world) <= buyer.order.lastDay;

/** Now and then, someone acts on an order that is long gone. */
export const hasOrder = (world: World) => (buyer: Buyer) =>
  buyer.order && (hasFreshOrder(world, buyer) || world.dice.oneIn(8));

function hasOwnPaymentInReview({ books, sandbox, model }: World, { customer }: Buyer): boolean {
  const isTheirs = (reference?: string | null) =>
    model.payers.get(reference ?? '') === customer.uid;
  // A card's verdict may not have reached us yet, so any card payment of theirs is an excuse.
  return (
    sandbox.records.payments.some((payment) => isTheirs(payment.external_reference)) ||
    books.transfers.some(
      ({ memberId, status, isAnonymous }) =>
        memberId === customer.uid && status === 'pendiente' && !isAnonymous,
    )
  );
}

export async function placeOrder(world: World, buyer: Buyer): Promise<void> {
  const asOf = ledgerOf(world, buyer).length;
  const { planId, billing } = buyer.tariff;
  const order = await buyer.customer.order({ planId, billing }).catch((error: unknown) => {
    if (!world.isRacing && String(error).includes('pago en revisión'))
      ok(hasOwnPaymentInReview(world, buyer), "A stranger's report blocks a payment");
    throw error;
  });
  const { id, total, lastDay } = order;
  if (!world.isRacing) checkOrder(world, buyer, order);
  buyer.order = {
    id,
    total,
    lastDay,
    placedOn: todayIn(world),
    asOf: world.isRacing ? null : asOf,
  };
  world.model.payers.set(id, buyer.customer.uid);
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
