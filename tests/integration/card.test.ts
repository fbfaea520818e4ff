import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { describe, expect } from 'vitest';
import { DECLINED, inboxWith, PAID, test, UNPAID } from '../support/payer';
import { drive } from '../support/sandbox';

const UNAVAILABLE = { code: 'unavailable', message: expect.stringContaining('Mercado Pago') };

describe('the checkout', () => {
  test('is priced from the order and made once', async ({ world, ana }) => {
    const { order, url } = await ana.checkout({ billing: 'annual' });
    expect((await ana.checkout({ billing: 'annual' })).url).toBe(url);
    expect(world.records.preferences).toMatchObject([
      {
        init_point: url,
        items: [{ quantity: 1, currency_id: 'ARS', unit_price: 529_200 }],
        external_reference: order.id,
        payment_methods: { installments: 1, excluded_payment_types: [{ id: 'ticket' }] },
        back_urls: {
          success: `${world.siteUrl}/payments/success`,
          pending: `${world.siteUrl}/payments/success`,
          failure: `${world.siteUrl}/payments/failure`,
        },
        auto_return: 'approved',
        notification_url: `${world.siteUrl}/webhooks/mercadopago?source_news=webhooks`,
        expires: true,
        expiration_date_to: `${order.lastDay}T23:59:59.000-03:00`,
        metadata: {
          user_id: ana.uid,
          productor: '0',
          plan: expect.stringContaining('Esencial'),
          facturacion: 'anual',
          amount: 529_200,
          email: ana.email,
        },
      },
    ]);
    expect(await ana.books()).toEqual(UNPAID);

    await drive(url, { action: 'approve-and-stay' });
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: ['2037-01-31 card 529200'],
      cover: 'active, due 2038-01-31',
    });
    await expect(ana.call('startCheckout', { orderId: order.id })).rejects.toThrow('ya está paga');
  });

  test("is refused for someone else's order, and expires with its own", async ({ world, ana }) => {
    const { order, url } = await ana.checkout();
    const stranger = await Customer.register(world.stage);
    await expect(stranger.call('startCheckout', { orderId: order.id })).rejects.toMatchObject({
      code: 'not-found',
    });
    expect(await stranger.call('syncPayments', { orderId: order.id })).toEqual({ orderId: null });

    await world.moveTo('2037-02-08');
    await expect(drive(url, { action: 'approve' })).rejects.toThrow('ya no está disponible');
    await expect(ana.call('startCheckout', { orderId: order.id })).rejects.toThrow('venció');
    await ana.payByCard();
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: ['2037-02-08 card 49000'],
      cover: 'active, due 2037-03-08',
    });
  });
});

describe('a payment', () => {
  test('just after midnight counts on the day in Buenos Aires', async ({ world, ana }) => {
    await ana.payByCard('approve', { time: '00:30' });
    expect(world.records.payments[0]?.date_approved).toBe('2037-01-30T23:30:00.000-04:00');
    expect(await ana.books()).toEqual(PAID);
  });

  test('that is abandoned or declined gives nothing, and the order can still be paid', async ({
    world,
    ana,
  }) => {
    const { order, url } = await ana.checkout();
    const { returnUrl } = await drive(url, { action: 'abandon' });
    expect(returnUrl).toMatch(/\/payments\/failure\?.*&payment_id=null&status=null&/);
    await ana.call('syncPayments', { orderId: order.id, paymentId: 'null' });
    await ana.call('syncPayments', { orderId: order.id, paymentId: '123456' });
    await drive(url, { action: 'decline', reason: 'cc_rejected_card_disabled' });
    expect(await world.stage.get(collections.orders.doc(order.id))).toMatchObject({
      status: 'open',
      cardAttempt: { outcome: 'declined', detail: 'cc_rejected_card_disabled' },
    });
    expect(await ana.books()).toEqual(UNPAID);

    await drive(url, { action: 'approve' });
    expect(await ana.books()).toEqual(PAID);
  });

  test('in review gives no cover and blocks another, then counts from its approval', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard('review');
    expect(await ana.books()).toEqual({ ...UNPAID, cover: 'pending' });
    await expect(ana.checkout()).rejects.toThrow('en revisión');

    await world.moveTo('2037-02-02');
    await world.post(`/payments/${id}/approve`);
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: ['2037-02-02 card 49000'],
      cover: 'active, due 2037-03-02',
    });
    expect((await ana.standing()).inReview).toBe(false);
  });

  test('in review that is declined frees the order', async ({ world, ana }) => {
    await world.post(`/payments/${await ana.payByCard('review')}/decline`);
    expect(await ana.books()).toEqual({ ...UNPAID, inbox: [DECLINED] });
    await ana.payByCard();
    expect(await ana.books()).toEqual({ ...PAID, inbox: inboxWith(DECLINED) });
  });

  test('is credited on return by its id, with no notification and an empty search', async ({
    world,
    ana,
  }) => {
    world.faults.set({ notifications: 'dropped', emptySearch: true });
    const paymentId = String(await ana.payByCard());
    await ana.call('syncPayments');
    expect(await ana.books()).toEqual(UNPAID);
    await ana.call('syncPayments', { paymentId });
    expect(await ana.books()).toEqual(PAID);
  });
});

describe('when the provider fails', () => {
  test.for(['429', '503', 'timeout', 'lost'])('%s is retried', async (fault, { world, ana }) => {
    if (fault === 'timeout') world.stage.services.providerLimits.timeoutMs = 1500;
    world.faults.set({ mercadopago: { fault } });
    const { url } = await ana.checkout();
    const [first, second] = world.calls;
    expect(first).toMatchObject({ method: 'POST', path: '/checkout/preferences/' });
    expect(second).toEqual(first);

    world.faults.set({ mercadopago: { fault } });
    await drive(url, { action: 'approve' });
    expect(world.faults.switches.mercadopago).toBeNull();
    expect(await ana.books()).toEqual(PAID);
  });

  test('the customer is told after three tries, or one for a wrong key', async ({ world, ana }) => {
    world.faults.set({ mercadopago: { fault: '500', calls: 9 } });
    await expect(ana.checkout()).rejects.toMatchObject(UNAVAILABLE);
    expect(world.calls).toHaveLength(3);
    world.faults.set({ mercadopago: { fault: '401', calls: 9 } });
    await expect(ana.checkout()).rejects.toMatchObject(UNAVAILABLE);
    expect(world.calls).toHaveLength(4);

    world.faults.reset();
    await ana.payByCard();
    expect(await ana.books()).toEqual(PAID);
  });
});

test('a mail failure never fails a payment', async ({ world, ana }) => {
  world.faults.set({ sendgrid: { fault: '503', calls: 99 } });
  await ana.payByCard();
  expect(await ana.books()).toEqual({ ...PAID, inbox: [] });
});
