import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { describe, expect } from 'vitest';
import { CHARGED_BACK, HELD, inboxWith, PAID, test } from '../support/payer';
import { recordsIn } from '../support/records';
import { settleRefund } from '../support/requests';
import { drive, type PrivateSandbox } from '../support/sandbox';

const WON = 'ana: Su pago vuelve a contar';
const LOST = 'ana: El banco resolvió el contracargo';

async function happen(world: PrivateSandbox, id: number, ...actions: string[]) {
  for (const action of actions) await world.post(`/payments/${id}/${action}`);
}

const wonLetter = async (world: PrivateSandbox) =>
  (await world.inbox()).find(({ subject }) => WON.endsWith(subject))?.text.replace(/\s+/g, ' ');

const creditByHand = ({ stage }: PrivateSandbox, id: number) =>
  stage.call('system', 'settleHeldPayment', {
    heldPaymentId: `mp-${id}-chargeback`,
    action: 'credit',
    note: 'Lo vimos en Mercado Pago.',
  });

const closeAsRepaid = ({ stage }: PrivateSandbox, id: number) =>
  stage.call('system', 'settleHeldPayment', {
    heldPaymentId: `mp-${id}-reversal-price-difference`,
    action: 'dismiss',
    note: 'Se reintegró por el banco.',
  });

describe('a chargeback that we win', () => {
  test('restores the policy that it ended, once, and says so', async ({ world, ana }) => {
    const id = await ana.payByCard();
    const { terms } = await ana.member();
    world.stage.on('2037-02-10');
    await happen(world, id, 'chargeback');
    world.stage.on('2037-02-20');
    world.faults.set({ copies: 3 });
    await happen(world, id, 'win-chargeback');
    const books = await ana.books();
    expect(books).toMatchObject({ cover: PAID.cover, held: [] });
    expect(books.ledger).toHaveLength(3);
    expect((await ana.member()).terms).toEqual(terms);
    expect(books.inbox.filter((line) => line === WON)).toHaveLength(1);
    expect(await wonLetter(world)).toContain('Su próxima cuota vence el 28/02/2037');
  });

  test('adds its month to one paid again meanwhile, and earns its commission once', async ({
    world,
  }) => {
    const producer = await addProducer(world.stage);
    const client = await Customer.covered(world.stage, { producerDni: producer.dni });
    async function pay() {
      const { url } = await client.call('startCheckout', { orderId: (await client.order()).id });
      return (await drive(url, { action: 'approve' })).payment.id;
    }
    const id = await pay();
    await happen(world, id, 'chargeback');
    await pay();
    await happen(world, id, 'win-chargeback');
    const member = await client.member();
    expect(member.membership.term?.chargeDate).toBe('2037-04-30');
    const lines = await recordsIn(world.stage, collections.commissions(member.producer!.id));
    const each = Math.abs(lines[0]!.commission);
    expect(each).toBeGreaterThan(0);
    expect(lines.reduce((sum, { commission }) => sum + commission, 0)).toBe(3 * each);
  });

  test('waits for an admin if a new policy began, and can be credited to that', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard();
    world.stage.on('2037-02-10');
    await happen(world, id, 'chargeback');
    await ana.declare();
    await ana.payByCard();
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toMatchObject({
      cover: 'active, due 2037-03-10',
      held: ['chargeback-won 49000'],
      inbox: expect.arrayContaining([HELD]),
    });
    await creditByHand(world, id);
    expect(await ana.books()).toMatchObject({ cover: 'active, due 2037-04-10', held: [] });
  });

  test('closes the gap that a renewal left, and is told once', async ({ world, ana }) => {
    await ana.payByCard();
    world.stage.on('2037-02-25');
    const id = await ana.payByCard();
    const { covered } = (await ana.member()).membership;
    world.stage.on('2037-03-05');
    await happen(world, id, 'chargeback');
    world.stage.on('2037-04-10');
    expect((await ana.books()).cover).toBe('suspended, due 2037-02-28');
    await happen(world, id, 'win-chargeback');
    expect((await ana.member()).membership.covered).toEqual(covered);
    expect(await wonLetter(world)).toContain('Queda sin pagar la cuota que venció el 31/03/2037');
  });

  test("restores a debit's instalment, and says that the debit is gone", async ({ world, ana }) => {
    await ana.subscribe();
    const { id } = world.records.payments.at(-1)!;
    world.stage.on('2037-02-10');
    await happen(world, id, 'chargeback');
    await world.moveTo();
    await happen(world, id, 'win-chargeback');
    await world.moveTo();
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: [] });
    expect(await wonLetter(world)).toContain('Su débito automático no está activo');
  });

  test('keeps a cancellation, and owes the time paid beyond it', async ({ world, ana }) => {
    await ana.payByCard();
    const { payment } = await drive((await ana.checkout({ billing: 'annual' })).url, {
      action: 'approve',
    });
    world.stage.on('2037-02-20');
    await happen(world, payment.id, 'chargeback');
    const ending = { memberId: (await ana.member()).id, reason: 'cancellation' };
    await world.stage.call('system', 'endTerm', {
      ...ending,
      day: '2037-02-20',
      note: 'Lo pidió.',
    });
    await happen(world, payment.id, 'win-chargeback');
    expect((await ana.member()).membership.term?.ending?.endsOn).toBe('2037-03-01');
    expect(await recordsIn(world.stage, collections.requests, { kind: 'refund' })).toMatchObject([
      { refund: { amount: 52_920_000 } },
    ]);
    expect(await wonLetter(world)).toContain('Le debemos $ 529.200');
    expect(await wonLetter(world)).toMatch(/^(?!.*(próxima cuota|2038))Su pago vuelve a contar/);
  });

  test('is restored when 1.0.0 left its verdict to an admin', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await happen(world, id, 'chargeback');
    world.faults.set({ notifications: 'dropped', emptySearch: true });
    const { date_last_updated: at } = await world.post(`/payments/${id}/win-chargeback`);
    await world.stage.services.db
      .doc(collections.cardPayments.doc(String(id)))
      .update({ raised: 'chargeback:reimbursed', updatedAt: new Date(at).toISOString() });
    await world.moveTo();
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: [] });
  });

  test('is not counted again after an admin credited it', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await happen(world, id, 'chargeback');
    await creditByHand(world, id);
    const before = await ana.books();
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toEqual(before);
  });

  test('of held money is held again', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true });
    const id = await ana.payByCard();
    await happen(world, id, 'chargeback');
    expect((await ana.books()).inbox).toContain('ana: Su pago retenido fue desconocido');
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toMatchObject({ ledger: [], held: ['chargeback-won 48999'] });
    const byBank = { action: 'refund', byBank: true, note: 'Devuelto por el banco.' } as const;
    const heldPaymentId = `mp-${id}-chargeback`;
    await world.stage.call('system', 'settleHeldPayment', { heldPaymentId, ...byBank });
    expect(await ana.books()).toMatchObject({ ledger: [], held: [] });

    await happen(world, id, 'lose-chargeback');
    expect((await ana.books()).held).toEqual(['returned-twice 48999']);
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toMatchObject({ ledger: [], held: [] });
  });

  test('of a withdrawal paid by transfer is neither credited nor owed again', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard();
    world.faults.set({ mercadopago: { fault: '400', only: 'POST' } });
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await settleRefund(world.stage, ana, 'paid');
    await happen(world, id, 'chargeback');
    const { held, ...before } = await ana.books();
    expect(held).toEqual(['chargeback 49000', 'returned-twice 49000']);
    await expect(creditByHand(world, id)).rejects.toThrow('ya se devolvió por el banco');
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toEqual({ ...before, held: [] });
    await happen(world, id, 'lose-chargeback');
    expect((await ana.books()).held).toEqual(['returned-twice 49000']);

    await closeAsRepaid(world, id);
    await happen(world, id, 'win-chargeback');
    expect((await ana.books()).held).toEqual(['won-after-repayment 49000']);
    await happen(world, id, 'lose-chargeback');
    expect((await ana.books()).held).toEqual([]);
  });

  test('into its own policy says that we owe what the payer had repaid', async ({ world, ana }) => {
    const { url } = await ana.checkout({ billing: 'annual' });
    const { id } = (await drive(url, { action: 'approve' })).payment;
    await ana.call('makeRequest', { kind: 'cancellation' });
    await settleRefund(world.stage, ana, 'paid');
    await happen(world, id, 'chargeback');
    await closeAsRepaid(world, id);
    await happen(world, id, 'win-chargeback');
    expect((await ana.books()).held).toEqual([expect.stringMatching(/^won-after-repayment /)]);
    await closeAsRepaid(world, id);
    expect((await ana.books()).held).toEqual([]);
  });

  test.for([
    ['its own policy no longer claims', false],
    ['a new policy still claims', true],
  ] as const)('into %s the refund that we transferred', async ([, buysAgain], { world, ana }) => {
    const { url } = await ana.checkout({ billing: 'annual' });
    const { id } = (await drive(url, { action: 'approve' })).payment;
    world.stage.on('2037-03-20');
    await ana.call('makeRequest', { kind: 'cancellation' });
    await settleRefund(world.stage, ana, 'paid');
    world.stage.on('2037-04-10');
    await happen(world, id, 'chargeback');
    const twice = (await ana.books()).held.filter((line) => line.startsWith('returned-twice'));
    expect(twice).toHaveLength(1);
    if (buysAgain) {
      await ana.declare();
      await ana.payByCard();
    }
    await happen(world, id, 'win-chargeback');
    if (buysAgain) await creditByHand(world, id);
    expect((await ana.books()).held).toEqual(buysAgain ? twice : []);
    expect(await recordsIn(world.stage, collections.requests, { status: 'open' })).toEqual([]);
  });

  test('before we heard of it changes nothing', async ({ world, ana }) => {
    const id = await ana.payByCard();
    world.faults.set({ notifications: 'held' });
    await happen(world, id, 'chargeback', 'win-chargeback');
    await world.post('/notifications/release', { reverse: true });
    expect(await ana.books()).toEqual(PAID);
    const journal = await recordsIn(world.stage, collections.journal);
    expect(journal.map(({ kind }) => kind).sort()).toEqual(['fee', 'premium']);
  });

  test('is found with no notice and no search', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await happen(world, id, 'chargeback');
    world.faults.set({ notifications: 'dropped', emptySearch: true });
    await happen(world, id, 'win-chargeback');
    await world.moveTo();
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: [] });
  });
});

describe('a chargeback that we lose', () => {
  test('closes, and can no longer be credited', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await world.inbox();
    await happen(world, id, 'chargeback', 'lose-chargeback');
    const inbox = inboxWith(CHARGED_BACK, LOST);
    expect(await ana.books()).toMatchObject({ cover: 'ended', held: [], inbox });
    await expect(creditByHand(world, id)).rejects.toThrow('ya fue resuelto');
  });

  test('takes back what an admin credited, which a later win restores', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await happen(world, id, 'chargeback');
    await creditByHand(world, id);
    await happen(world, id, 'lose-chargeback');
    expect(await ana.books()).toMatchObject({ cover: 'ended', held: [] });
    await happen(world, id, 'win-chargeback');
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: [] });
  });

  test('before we heard of it is reversed and told once', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await world.inbox();
    world.faults.set({ notifications: 'dropped' });
    await happen(world, id, 'chargeback', 'lose-chargeback');
    await world.moveTo();
    const inbox = inboxWith(CHARGED_BACK);
    expect(await ana.books()).toMatchObject({ cover: 'ended', held: [], inbox });
  });
});
