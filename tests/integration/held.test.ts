import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { describe, expect } from 'vitest';
import {
  CHARGED_BACK,
  HELD,
  HELD_REFUNDED,
  REFUNDED,
  certificateOf,
  inboxWith,
  PAID,
  RECEIPT,
  test,
  UNPAID,
} from '../support/payer';
import { drive, type PrivateSandbox } from '../support/sandbox';
import { certificatesOf } from '../support/upkeep';

const reversedBy = (reason: string, day = '2037-01-31') => ({
  ...PAID,
  ledger: [...PAID.ledger, `${day} ${reason} -49000`],
  cover: 'ended',
  inbox: inboxWith(reason === 'refund' ? REFUNDED : CHARGED_BACK),
});

const decision = (id: number | string, action: string, fields = {}) => ({
  heldPaymentId: `mp-${id}`,
  action,
  note: 'Lo hablamos con la titular.',
  ...fields,
});

const settle = ({ stage }: PrivateSandbox, ...choice: Parameters<typeof decision>) =>
  stage.call('system', 'settleHeldPayment', decision(...choice));

async function payTwice(url: string): Promise<number> {
  await drive(url, { action: 'approve' });
  return (await drive(url, { action: 'approve' })).payment.id;
}

describe('money that fits nothing', () => {
  test('a wrong amount gives no cover until an admin credits it, once', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true });
    const id = await ana.payByCard();
    await expect(ana.call('settleHeldPayment', decision(id, 'credit'))).rejects.toMatchObject({
      code: 'forbidden',
    });
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['wrong-amount 48999'], inbox: [HELD] });

    const { uid } = await addAdmin(world.stage);
    const credit = () => world.stage.call({ uid }, 'settleHeldPayment', decision(id, 'credit'));
    expect([await credit(), await credit()]).toEqual([
      { status: 'credited' },
      { status: 'credited' },
    ]);
    await expect(settle(world, id, 'refund')).rejects.toThrow('ya fue resuelto');
    await world.moveTo();
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: ['2037-01-31 card 48999'],
      inbox: inboxWith(HELD),
    });
  });

  test('another currency can only be refunded', async ({ world, ana }) => {
    world.faults.set({ wrongCurrency: true });
    const id = await ana.payByCard();
    await expect(settle(world, id, 'credit')).rejects.toThrow('otra moneda');
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['wrong-currency 49000'], inbox: [HELD] });
    expect(await settle(world, id, 'refund')).toEqual({ status: 'refunded' });
    expect(world.records.payments).toMatchObject([{ status: 'refunded' }]);
    expect(await ana.books()).toEqual({ ...UNPAID, inbox: [HELD, HELD_REFUNDED] });
  });

  test('another currency cannot be credited by way of a dispute', async ({ world, ana }) => {
    world.faults.set({ wrongCurrency: true });
    const id = await ana.payByCard();
    await world.post(`/payments/${id}/dispute`);
    await expect(settle(world, id, 'credit')).rejects.toThrow('otra moneda');
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['wrong-currency 49000'], inbox: [HELD] });
  });

  test('a chargeback in another currency reaches an admin, who can only close it', async ({
    world,
    ana,
  }) => {
    world.faults.set({ wrongCurrency: true });
    const id = await ana.payByCard();
    await world.post(`/payments/${id}/chargeback`);
    const inbox = ['ana: Su pago retenido fue desconocido'];
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['foreign-chargeback 49000'], inbox });
    await expect(settle(world, `${id}-chargeback`, 'credit')).rejects.toThrow('otra moneda');
    await expect(settle(world, `${id}-chargeback`, 'refund')).rejects.toThrow('ya retiró');
    await settle(world, `${id}-chargeback`, 'dismiss');
    expect(await ana.books()).toEqual({ ...UNPAID, inbox });
  });

  test('a second payment can buy the next month, which its refund takes back', async ({
    world,
    ana,
  }) => {
    const id = await payTwice((await ana.checkout()).url);
    expect(await ana.books()).toEqual({
      ...PAID,
      held: ['order-paid 49000'],
      inbox: inboxWith(HELD),
    });
    await settle(world, id, 'credit');
    const ledger = [...PAID.ledger, ...PAID.ledger];
    const inbox = inboxWith(HELD, RECEIPT);
    expect(await ana.books()).toEqual({ ...PAID, ledger, inbox, cover: 'active, due 2037-03-31' });

    await world.post(`/payments/${id}/refund`);
    expect(await ana.books()).toEqual({
      ...PAID,
      ledger: [...ledger, '2037-01-31 refund -49000'],
      inbox: inboxWith(HELD, RECEIPT, REFUNDED),
    });
  });

  test('the link of a replaced order is held when it is paid', async ({ ana }) => {
    const { url } = await ana.checkout();
    await ana.order({ billing: 'annual' });
    await drive(url, { action: 'approve' });
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['order-replaced 49000'], inbox: [HELD] });
  });

  test('money for no order of ours is credited to the member whom an admin names', async ({
    world,
    ana,
  }) => {
    const other = await Customer.register(world.stage);
    const { url } = await ana.checkout();
    world.records.preferences[0]!.external_reference = 'otra-venta';
    const { id } = (await drive(url, { action: 'approve' })).payment;
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['no-order 49000'] });

    const creditTo = (memberKey: string) =>
      settle(world, id, 'credit', { memberKey, planId: 'esencial' });
    await expect(creditTo('nadie@example.com')).rejects.toThrow('No hay un titular');
    await expect(creditTo(other.email)).rejects.toThrow('declaración jurada');
    await creditTo(ana.email);
    expect(await ana.books()).toEqual(PAID);
    await world.post(`/payments/${id}/refund`);
    expect(await ana.books()).toEqual(reversedBy('refund'));
  });
});

describe("an admin's refund", () => {
  test('is made once when its answer is lost, and its key reaches no other call', async ({
    world,
    ana,
  }) => {
    const { url } = await ana.checkout();
    const second = await payTwice(url);
    const third = (await drive(url, { action: 'approve' })).payment.id;
    world.faults.set({
      mercadopago: { fault: 'lost', only: '/refunds' },
      notifications: 'dropped',
    });
    expect(await settle(world, second, 'refund')).toEqual({ status: 'refunded' });
    expect(await settle(world, third, 'refund')).toEqual({ status: 'refunded' });
    await ana.checkout();
    await ana.startDebit();

    const keys = world.calls.flatMap(({ idempotencyKey }) => idempotencyKey ?? []);
    expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 1, 1, 3, 4, 5]);
    expect(world.records.payments.map((payment) => payment.transaction_amount_refunded)).toEqual([
      0, 49_000, 49_000,
    ]);
    expect(await ana.books()).toEqual({ ...PAID, inbox: inboxWith(HELD_REFUNDED, HELD_REFUNDED) });
  });

  test('stays open while the provider is down or after 180 days, and can be dismissed', async ({
    world,
    ana,
  }) => {
    world.faults.set({ wrongAmount: true });
    const id = await ana.payByCard();
    world.faults.set({ mercadopago: { fault: '503', calls: 3 } });
    await expect(settle(world, id, 'refund')).rejects.toMatchObject({ code: 'unavailable' });
    await world.moveTo('2037-07-31');
    await expect(settle(world, id, 'refund')).rejects.toThrow('180 días');
    // Only the bank is left, so she is asked for an account.
    const told = ['ana: Necesitamos una cuenta para su reintegro', HELD];
    expect(await ana.books()).toEqual({ ...UNPAID, held: ['wrong-amount 48999'], inbox: told });

    expect(await settle(world, id, 'dismiss')).toEqual({ status: 'dismissed' });
    await world.moveTo();
    const inbox = ['ana: Cerramos la revisión de un pago', ...told];
    expect(await ana.books()).toEqual({ ...UNPAID, inbox });
  });
});

describe('after a payment is credited', () => {
  test('a refund reverses it once, from its own day', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await world.moveTo('2037-02-10');
    world.faults.set({ copies: 2 });
    await world.post(`/payments/${id}/refund`);
    await world.moveTo();
    expect(await ana.books()).toEqual(reversedBy('refund', '2037-02-10'));
    expect((await ana.standing('2037-02-09')).state).toBe('active');
  });

  test('each partial refund keeps the cover and asks an admin', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await world.post(`/payments/${id}/refund-part`, { amount: 9000 });
    const told = 'ana: Se devolvió una parte de su pago';
    const once = { ...PAID, inbox: inboxWith(told) };
    expect(await ana.books()).toEqual({ ...once, held: ['partial-refund 40000'] });
    await settle(world, id, 'credit');
    await world.moveTo();
    expect(await ana.books()).toEqual(once);

    await world.post(`/payments/${id}/refund-part`, { amount: '1.000,50' });
    const twice = { ...PAID, inbox: inboxWith(told, told) };
    expect(await ana.books()).toEqual({ ...twice, held: ['partial-refund 38999.5'] });
    const texts = (await world.inbox()).map(({ text }) => text).join();
    expect(texts).toMatch(/devolución de \$\s1\.000,50 de su pago de \$\s49\.000/);
    await settle(world, id, 'refund');
    const reversed = reversedBy('refund');
    expect(await ana.books()).toEqual({
      ...reversed,
      inbox: [...reversed.inbox, told, told].sort(),
    });
  });

  test('a dispute keeps the cover, and closes by itself when it is won or lost', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard();
    await world.post(`/payments/${id}/dispute`);
    expect(await ana.books()).toEqual({ ...PAID, held: ['dispute 49000'] });
    await world.post(`/payments/${id}/resolve`);
    expect(await ana.books()).toEqual(PAID);

    await world.post(`/payments/${id}/dispute`);
    expect((await ana.books()).held).toEqual(['dispute 49000']);
    await world.post(`/payments/${id}/refund`);
    expect(await ana.books()).toEqual(reversedBy('refund'));
  });

  test('a chargeback reverses it and tells an admin, who cannot refund it too', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard();
    await world.moveTo('2037-02-10');
    await world.post(`/payments/${id}/chargeback`);
    const reversed = reversedBy('chargeback', '2037-02-10');
    expect(await ana.books()).toEqual({ ...reversed, held: ['chargeback 49000'] });
    await expect(settle(world, `${id}-chargeback`, 'refund')).rejects.toThrow('contracargo');
    await settle(world, `${id}-chargeback`, 'dismiss');
    await world.moveTo();
    expect(await ana.books()).toEqual(reversed);
  });

  test('a renewal that is charged back and won again is credited again', async ({ world, ana }) => {
    await ana.payByCard();
    await world.moveTo('2037-02-25');
    const id = await ana.payByCard();
    await world.moveTo('2037-03-05');
    await world.post(`/payments/${id}/chargeback`);
    expect((await ana.books()).cover).toBe('grace, due 2037-02-28');
    await settle(world, `${id}-chargeback`, 'credit');
    const { ledger, ...rest } = await ana.books();
    expect(ledger.sort()).toEqual([
      ...PAID.ledger,
      '2037-02-25 card 49000',
      '2037-02-25 card 49000',
      '2037-03-05 chargeback -49000',
    ]);
    expect(rest).toEqual({
      cover: 'active, due 2037-03-31',
      held: [],
      inbox: inboxWith(
        RECEIPT,
        RECEIPT,
        CHARGED_BACK,
        certificateOf('febrero'),
        certificateOf('marzo'),
      ),
    });
  });

  test('a chargeback on the day of the first payment is credited again to the same policy', async ({
    world,
    ana,
  }) => {
    const id = await ana.payByCard();
    const { terms, membership } = await ana.member();
    await world.post(`/payments/${id}/chargeback`);
    await settle(world, `${id}-chargeback`, 'credit');
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: [] });
    expect(await ana.member()).toMatchObject({ terms, membership });
    expect(await certificatesOf(ana)).toEqual(['2037-01 2037-01-31']);
  });

  test('a chargeback leaves a card payment in review its order', async ({ world, ana }) => {
    const first = await ana.payByCard();
    const renewal = await ana.payByCard('review');
    await world.post(`/payments/${first}/chargeback`);
    await world.post(`/payments/${renewal}/approve`);
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: ['chargeback 49000'] });
  });

  test('a chargeback that was credited as won can still be lost', async ({ world, ana }) => {
    const id = await ana.payByCard();
    await world.moveTo('2037-02-10');
    await world.post(`/payments/${id}/chargeback`);
    await settle(world, `${id}-chargeback`, 'credit');
    const later = new Date(Date.now() + 1000).toISOString();
    Object.assign(world.records.payments[0]!, { status_detail: 'lost', date_last_updated: later });
    await ana.call('syncPayments', { paymentId: String(id) });
    expect(await ana.books()).toMatchObject({ cover: PAID.cover, held: ['chargeback 49000'] });

    await settle(world, `${id}-chargeback`, 'refund');
    expect(await ana.books()).toMatchObject({ cover: 'ended', held: [] });
  });
});
