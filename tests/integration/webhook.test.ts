import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { applyPayment } from '@cobijo/functions/features/billing/cards/apply-payment';
import { fetchPayment } from '@cobijo/functions/platform/mercadopago/gateway';
import { describe, expect, onTestFinished } from 'vitest';
import { siteUrl } from '../support/http';
import { HELD, REFUNDED, inboxWith, PAID, payerIn, test, UNPAID } from '../support/payer';
import { recordsIn } from '../support/records';
import { drive, privateSandbox, type PrivateSandbox } from '../support/sandbox';
import { appStage, privateStage } from '../support/stages';

const answers = ({ notifier }: PrivateSandbox) => notifier.answers.map(({ status }) => status);
const notices = ({ stage }: PrivateSandbox) => recordsIn(stage, collections.notices);

describe('notifications', () => {
  test('20 simultaneous copies credit a payment once', async ({ world, ana }) => {
    world.faults.set({ copies: 20 });
    await ana.payByCard();
    expect(answers(world)).toEqual(Array(20).fill(200));
    await world.moveTo();
    expect(await ana.books()).toEqual(PAID);
    expect(await notices(world)).toEqual([]);
  });

  test('one that comes after the order expired is judged on the day paid', async ({
    world,
    ana,
  }) => {
    world.faults.set({ notifications: 'held', emptySearch: true });
    await ana.payByCard();
    await world.moveTo('2037-02-20');
    expect(await ana.books()).toEqual(UNPAID);
    await world.post('/notifications/release');
    expect(await ana.books()).toEqual(PAID);
  });

  test('a late one about an abandoned attempt changes nothing and sends nothing', async ({
    world,
    ana,
  }) => {
    const { order, url } = await ana.checkout();
    world.faults.set({ notifications: 'held' });
    await drive(url, { action: 'decline' });
    await drive(url, { action: 'approve' });
    await world.post('/notifications/release', { reverse: true });
    expect(answers(world)).toEqual([200, 200]);
    expect(await ana.books()).toEqual(PAID);
    expect(await world.stage.get(collections.orders.doc(order.id))).toMatchObject({
      status: 'paid',
      cardAttempt: { outcome: 'credited' },
    });
  });

  test('an approval that its own refund overtook gives nothing', async ({ world, ana }) => {
    world.faults.set({ notifications: 'held' });
    const id = await ana.payByCard();
    const context = world.stage.context('system');
    const slowAnswer = await fetchPayment(context, String(id));
    await world.post(`/payments/${id}/refund`);
    await world.post('/notifications/release', { reverse: true });
    await applyPayment(context, slowAnswer, null);
    expect(await ana.books()).toEqual(UNPAID);
  });

  test('a 13-digit time is accepted, and legacy IPN calls are acknowledged', async ({
    world,
    ana,
  }) => {
    world.faults.set({ millisecondTs: true, ipnNoise: true });
    await ana.payByCard();
    expect(answers(world)).toEqual([200, 200, 200, 200]);
    expect(world.calls.filter(({ method }) => method === 'GET')).toHaveLength(1);
    expect(await ana.books()).toEqual(PAID);
  });

  test('a forged one gets 401, and nothing is recorded or fetched', async ({ world, ana }) => {
    world.faults.set({ badSignature: true });
    const id = await ana.payByCard();
    expect(answers(world)).toEqual([401]);

    const send = async (dataId: number, signature?: string) => {
      const headers = { 'x-request-id': 'req-1', ...(signature && { 'x-signature': signature }) };
      const url = `${world.siteUrl}/webhooks/mercadopago?data.id=${dataId}&type=merchant_order`;
      return (await fetch(url, { method: 'POST', headers })).status;
    };
    const genuine =
      'ts=1700000000,v1=7665dfc439a2cde4f34ecb72ddcc5c2099d2e837d8944ef16c8cb99fd3b9030c';
    expect(await send(123456789, genuine)).toBe(200);
    for (const signature of [undefined, 'present', 'ts=1700000000,v1=', genuine])
      expect(await send(id, signature)).toBe(401);

    expect(world.calls.filter(({ method }) => method === 'GET')).toEqual([]);
    expect(await notices(world)).toEqual([]);
    expect(await ana.books()).toEqual(UNPAID);
  });

  test('one that cannot be recorded gets 5xx, and counts when it is sent again', async () => {
    const world = await privateSandbox(undefined, { retryDelaysMs: Array(600).fill(100) });
    onTestFinished(() => world.close());
    const ana = await payerIn(world);
    const { services } = privateStage();
    await services.db.terminate();
    world.webhookContext.db = services.db;
    await ana.payByCard();
    expect(answers(world)[0]).toBe(503);
    expect(await ana.ledger()).toEqual([]);

    delete world.webhookContext.db;
    await expect.poll(() => answers(world).at(-1)).toBe(200);
    expect(await ana.books()).toEqual(PAID);
  });

  test('one that arrives while the provider is down is kept and applied later', async ({
    world,
    ana,
  }) => {
    const { url } = await ana.checkout();
    world.faults.set({ mercadopago: { fault: '503', calls: 3 }, emptySearch: true });
    await drive(url, { action: 'approve' });
    expect(answers(world)).toEqual([200]);
    expect(await ana.books()).toEqual(UNPAID);
    await world.moveTo();
    expect(await ana.books()).toEqual(PAID);
    expect(await notices(world)).toEqual([]);
  });
});

describe('when no notification arrives, reconciliation', () => {
  test('credits an order that has since expired, and finds a later refund', async ({
    world,
    ana,
  }) => {
    world.faults.set({ notifications: 'dropped' });
    const id = await ana.payByCard();
    expect(await ana.books()).toEqual(UNPAID);
    await world.moveTo('2037-02-15');
    expect(await ana.books()).toEqual(PAID);

    await world.post(`/payments/${id}/refund`);
    await world.moveTo();
    expect(await ana.books()).toEqual({
      ...PAID,
      cover: 'ended',
      ledger: [...PAID.ledger, '2037-02-15 refund -49000'],
      inbox: inboxWith(REFUNDED),
    });
  });

  test('keeps asking through an outage and an empty search', async ({ world, ana }) => {
    world.faults.set({ notifications: 'dropped', emptySearch: true });
    await ana.payByCard();
    await world.moveTo('2037-02-01');
    world.faults.set({ emptySearch: false, mercadopago: { fault: '500', calls: 99 } });
    await world.moveTo('2037-02-20');
    expect(await ana.books()).toEqual(UNPAID);
    world.faults.reset();
    await world.moveTo();
    expect(await ana.books()).toEqual(PAID);
  });

  test('finds an order that was paid a second time', async ({ world, ana }) => {
    const { url } = await ana.checkout();
    await drive(url, { action: 'approve' });
    await world.moveTo();
    world.faults.set({ notifications: 'dropped' });
    await drive(url, { action: 'approve' });
    await world.moveTo();
    expect(await ana.books()).toEqual({
      ...PAID,
      held: ['order-paid 49000'],
      inbox: inboxWith(HELD),
    });
  });
});

test('through Hosting, a signed notification covers the customer and an unsigned one gets 401', async () => {
  const customer = await Customer.declared(await appStage());
  const { url } = await customer.call('startCheckout', { orderId: (await customer.order()).id });
  const { payment } = await drive(url, { action: 'approve-and-stay' });
  await expect.poll(async () => (await customer.standing()).state).toBe('active');
  expect(await customer.ledger()).toMatchObject([{ id: `mp-${payment.id}`, amount: 4_900_000 }]);

  const webhook = `${siteUrl}/webhooks/mercadopago?data.id=${payment.id}&type=payment`;
  expect((await fetch(webhook, { method: 'POST' })).status).toBe(401);
  expect((await fetch(webhook)).status).toBe(405);
});
