import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { holdPayment } from '@cobijo/functions/core/ledger/hold-payment';
import { transact } from '@cobijo/functions/platform/change';
import { RATE_LIMITS } from '@cobijo/functions/platform/rate-limit';
import { stored } from '@cobijo/functions/platform/store';
import { describe, expect } from 'vitest';
import { PAID, test, UNPAID } from '../support/payer';
import { recordsIn } from '../support/records';
import { drive, type PrivateSandbox } from '../support/sandbox';

const notices = ({ stage }: PrivateSandbox) => recordsIn(stage, collections.notices);
const paymentCalls = ({ calls }: PrivateSandbox) =>
  calls.map(({ path }) => path).filter((path) => path.startsWith('/v1/payments'));

describe('a payment that our account made', () => {
  test('is not held, by notice or by search', async ({ world }) => {
    await world.post('/account/pay-fees');
    await world.moveTo();
    expect(await recordsIn(world.stage, collections.heldPayments)).toEqual([]);
    expect(await notices(world)).toEqual([]);
  });

  test('and that 1.0.0 held cannot be credited, and closes by itself', async ({ world, ana }) => {
    world.faults.set({ notifications: 'dropped', emptySearch: true });
    async function heldByOldRelease() {
      const { id, date_last_updated: at } = await world.post('/account/pay-fees');
      const provider = { paymentId: String(id), payerEmail: null };
      const money = { id: `mp-${id}`, orderId: null, amount: 5_200_000, provider };
      await transact(world.stage.context('system'), async (change) => {
        const paidOn = change.today;
        await holdPayment(change, null, { ...money, method: 'card', paidOn }, 'no-order');
        const state = { status: 'approved', updatedAt: new Date(at).toISOString(), raised: null };
        change.set(collections.cardPayments, { ...stored(String(id)), memberId: null, ...state });
      });
      return money.id;
    }
    const [heldPaymentId] = [await heldByOldRelease(), await heldByOldRelease()];
    const credit = { action: 'credit', memberKey: ana.email, planId: 'esencial', note: 'Es suyo.' };
    await expect(
      world.stage.call('system', 'settleHeldPayment', { heldPaymentId, ...credit }),
    ).rejects.toThrow('lo hizo nuestra cuenta');
    expect((await ana.books()).held).toHaveLength(1);
    await world.moveTo();
    expect(await ana.books()).toEqual(UNPAID);
  });

  test('and that an admin credited under 1.0.0 goes back to them, once', async ({ world, ana }) => {
    const { url } = await ana.checkout();
    world.records.preferences[0]!.external_reference = 'factura';
    const { id } = (await drive(url, { action: 'approve' })).payment;
    const decision = { heldPaymentId: `mp-${id}`, memberKey: ana.email, planId: 'esencial' };
    const settle = (action: string) =>
      world.stage.call('system', 'settleHeldPayment', { ...decision, action, note: 'Visto.' });
    await settle('credit');
    delete world.records.payments[0]!.collector_id;
    await world.moveTo();
    expect((await ana.books()).held).toEqual(['own-payment 49000']);
    await settle('dismiss');
    await ana.call('syncPayments', { paymentId: String(id) });
    expect((await ana.books()).held).toEqual([]);
  });
});

describe('a notice that is refused', () => {
  test("is dropped when it is of another account's debit", async ({ world }) => {
    await world.post('/account/foreign-subscription');
    expect(world.calls.filter(({ path }) => path.includes('preapproval')).length).toBeLessThan(2);
    expect(await notices(world)).toEqual([]);
  });

  test('is set aside for an admin when it is of a payment', async ({ world, ana }) => {
    const { url } = await ana.checkout();
    world.faults.set({ mercadopago: { fault: '400', calls: 99 } });
    await drive(url, { action: 'approve' });
    for (let day = 10; day < 20; day++)
      await runNamedJob(world.stage.on(`2037-02-${day}`).context('system'), 'notices');
    expect(paymentCalls(world)).toHaveLength(9);
    const [stuck, ...others] = await notices(world);
    expect([stuck, others]).toMatchObject([{ kind: 'payment', due: null }, []]);

    const retry = { noticeId: stuck!.id, action: 'retry' };
    await expect(ana.call('settleNotice', retry)).rejects.toThrow();
    await expect(world.stage.call('system', 'settleNotice', retry)).rejects.toThrow('sigue sin');
    world.faults.reset();
    await world.stage.call('system', 'settleNotice', retry);
    expect((await ana.books()).ledger).toEqual(PAID.ledger);
    expect(await notices(world)).toEqual([]);
  });
});

describe('a buyer who never returns', () => {
  test('is covered by an unsigned notice, of which only the id is used', async ({ world, ana }) => {
    world.faults.set({ unsignedCheckouts: true, emptySearch: true });
    await ana.payByCard('decline');
    expect(await ana.books()).toEqual(UNPAID);
    const id = await ana.payByCard('approve-and-stay');
    expect(await ana.books()).toEqual(PAID);

    world.calls.length = 0;
    const now = new Date();
    world.webhookContext.now = () => now;
    const url = `${world.siteUrl}/webhooks/mercadopago?data.id=${id + 50}&type=payment`;
    for (let copy = 0; copy < RATE_LIMITS.unsignedNoticesByPayment + 2; copy++)
      expect((await fetch(url, { method: 'POST' })).status).toBe(401);
    expect(paymentCalls(world)).toHaveLength(RATE_LIMITS.unsignedNoticesByPayment);

    // The limit for everyone has room for two more.
    const counters = world.stage.services.db.collection(collections.rateLimits.path);
    for (const counter of (await counters.get()).docs)
      await counter.ref.update({ calls: RATE_LIMITS.unsignedNoticesInAll - 2 });
    world.calls.length = 0;
    for (const other of [1, 2, 3, 4])
      await fetch(url.replace(`=${id + 50}`, `=${id + 50 + other}`), { method: 'POST' });
    expect(paymentCalls(world)).toHaveLength(2);
    expect(await notices(world)).toEqual([]);
  });

  test('is covered with no notice by one search of the job of each minute', async ({
    world,
    ana,
  }) => {
    const run = () => runNamedJob(world.stage.context('system'), 'checkouts');
    await run();
    expect(world.calls).toEqual([]);
    world.faults.set({ notifications: 'dropped' });
    await ana.payByCard('approve-and-stay');
    expect(await run()).toMatchObject({ done: 1, failed: 0 });
    expect(paymentCalls(world)).toEqual(['/v1/payments/search']);
    expect(await ana.books()).toEqual(PAID);
    expect(await run()).toMatchObject({ done: 0, failed: 0 });
  });
});
