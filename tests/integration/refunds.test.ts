import { review } from '@cobijo/dev/stage/customer';
import type { Stage } from '@cobijo/dev/stage/stage';
import { chargebackIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { syncSubscription } from '@cobijo/functions/features/billing/cards/sync-subscription';
import { describe, expect } from 'vitest';
import { drive } from '../support/drive';
import { REFUNDED, test } from '../support/payer';
import { recordsIn } from '../support/records';
import { refundOf, settleRefund } from '../support/requests';

const PAID = '2037-01-31 card 49000';

test('a withdrawal refunds a card at once, and the late notice of it reverses nothing more', async ({
  world,
  ana,
}) => {
  await ana.payByCard();
  world.stage.on('2037-02-03');
  world.faults.set({ notifications: 'held', copies: 2 });
  const withdraw = () => ana.call('makeRequest', { kind: 'withdrawal' });
  expect(await withdraw()).toMatchObject({ status: 'done' });
  await withdraw();
  await world.post('/notifications/release');
  await world.moveTo();

  expect(world.records.refunds).toHaveLength(1);
  expect(await refundOf(world.stage, ana)).toMatchObject({ status: 'done', workDue: null });
  expect(await ana.books()).toMatchObject({
    ledger: [PAID, '2037-02-03 refund -49000'],
    cover: 'ended',
    held: [],
    inbox: expect.arrayContaining([
      'ana: Constancia de arrepentimiento',
      'ana: Hicimos su reintegro',
    ]),
  });
  expect((await ana.books()).inbox).not.toContain(REFUNDED);
});

test('a refund whose answer is lost cannot be paid by hand, and is retried without repeating', async ({
  world,
  ana,
}) => {
  await ana.payByCard();
  const mercadopago = { fault: 'lost', calls: 6, only: '/v1/payments' };
  world.faults.set({ mercadopago, notifications: 'dropped' });
  await ana.call('makeRequest', { kind: 'withdrawal' });
  expect(await ana.books()).toMatchObject({ ledger: [PAID], cover: 'ended' });
  await expect(settleRefund(world.stage, ana, 'paid')).rejects.toThrow('dos veces');

  await runNamedJob(world.stage.on('2037-02-01').context('system'), 'requests');
  expect(world.records.refunds).toHaveLength(1);
  expect((await refundOf(world.stage, ana)).status).toBe('done');
  expect((await ana.books()).ledger).toEqual([PAID, '2037-02-01 refund -49000']);
});

test('a refund that Mercado Pago refuses becomes an admin’s task', async ({ world, ana }) => {
  const { stage } = world;
  await ana.payByCard();
  const ending = { memberId: ana.uid, reason: 'withdrawal', day: stage.today, note: 'Por carta' };
  await stage.call('system', 'endTerm', ending);
  expect((await refundOf(stage, ana)).refund).toMatchObject({ provider: 'idle' });

  stage.on('2037-09-01');
  expect(await settleRefund(stage, ana, 'card')).toMatchObject({
    status: 'open',
    refund: { provider: 'refused' },
  });
  expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
  expect(world.records.refunds).toEqual([]);
  expect((await ana.books()).ledger).toEqual([PAID, '2037-09-01 refund -49000']);
});

test('a cancellation stops the debit at once, and its notices outlive an erasure', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const subscriptionId = await ana.subscribe();
  await world.moveTo();
  await ana.call('makeRequest', { kind: 'cancellation' });
  expect(world.records.preapprovals).toMatchObject([{ status: 'cancelled' }]);
  expect(await ana.standing()).toMatchObject({ state: 'active', coveredThrough: '2037-01-31' });

  stage.on('2037-02-01');
  await settleRefund(stage, ana, 'waive');
  const { id: requestId } = await ana.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
  await syncSubscription(stage.context('system'), subscriptionId);
  const paid = world.records.payments.find(({ status }) => status === 'approved');
  await world.post(`/payments/${paid?.id}/refund`);
  await world.moveTo();

  expect((await ana.ledger()).map(({ amount }) => amount / 100)).toEqual([49_000, -49_000]);
  expect(await recordsIn(stage, collections.notices)).toEqual([]);
  expect(await recordsIn(stage, collections.members)).toEqual([]);
  expect(await recordsIn(stage, collections.subscriptions)).toMatchObject([{ payerEmail: '' }]);
});

test('a whole payment returned after a cancellation is told as that, not as the smaller refund', async ({
  world,
  ana,
}) => {
  const { payment } = await drive((await ana.checkout({ billing: 'annual' })).url, {
    action: 'approve',
  });
  await ana.call('makeRequest', { kind: 'cancellation' });
  await world.post(`/payments/${payment.id}/refund`);

  const { inbox, cover } = await ana.books();
  expect(cover).toBe('ended');
  expect(inbox).toContain(REFUNDED);
  expect(inbox).not.toContain('ana: Hicimos su reintegro');
});

test('returning an overcharge lowers at once the refund that an admin is about to pay', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const transferId = await ana.report(await ana.order());
  const prices = { esencial: '45.000', plus: '115.000', senior: '195.000' };
  await stage.call('system', 'setPrices', { from: stage.today, ...prices });
  await review(stage, transferId, 'aprobada');
  await ana.call('makeRequest', { kind: 'withdrawal' });
  expect((await refundOf(stage, ana)).refund?.amount).toBe(pesos(49_000));

  const [task] = await recordsIn(stage, collections.heldPayments);
  const decision = { heldPaymentId: task?.id, action: 'refund', note: 'Por el banco' };
  await stage.call('system', 'settleHeldPayment', decision);
  expect((await refundOf(stage, ana)).refund?.amount).toBe(pesos(45_000));
});

test('a withdrawal returns a transfer whose day was corrected', async ({ world, ana }) => {
  const { stage } = world;
  await ana.pay();
  const [wrong] = await ana.ledger();
  const correction = { paymentId: wrong?.id, paidOn: '2037-02-01', note: 'Según el banco' };
  await stage.on('2037-02-03').call('system', 'correctPaymentDay', correction);
  await ana.call('makeRequest', { kind: 'withdrawal' });
  expect((await refundOf(stage, ana)).refund?.amount).toBe(pesos(49_000));

  expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
  expect((await ana.books()).ledger).toContain('2037-02-03 refund -49000');
});

test('a partial refund stops a cancellation from being revoked only if it came after it', async ({
  world,
  ana,
}) => {
  const { payment } = await drive((await ana.checkout({ billing: 'annual' })).url, {
    action: 'approve',
  });
  await world.post(`/payments/${payment.id}/refund-part`, { amount: 1000 });
  await ana.call('makeRequest', { kind: 'cancellation' });
  await ana.call('revokeCancellation', {});

  await ana.call('makeRequest', { kind: 'cancellation' });
  await world.post(`/payments/${payment.id}/refund-part`, { amount: 400_000 });
  await expect(ana.call('revokeCancellation', {})).rejects.toThrow('ya se pagó');
  const revocation = { memberId: ana.uid, note: 'Llamó' };
  await expect(world.stage.call('system', 'revokeEnding', revocation)).rejects.toThrow(
    'ya se pagó',
  );
});

test('a chargeback takes only what was kept, and winning it back owes the same refund again', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const { payment } = await drive((await ana.checkout({ billing: 'annual' })).url, {
    action: 'approve',
  });
  await world.post(`/payments/${payment.id}/refund-part`, { amount: 100_000 });
  await ana.call('makeRequest', { kind: 'cancellation' });
  const promised = (await refundOf(stage, ana)).refund?.amount;
  await world.post(`/payments/${payment.id}/chargeback`);
  expect((await ana.books()).held).toEqual(['chargeback 429200']);
  expect(await refundOf(stage, ana)).toMatchObject({
    status: 'discarded',
    refund: { lostWith: { amountBefore: promised } },
  });

  const heldPaymentId = chargebackIdOf(`mp-${payment.id}`);
  await stage.call('system', 'settleHeldPayment', {
    heldPaymentId,
    action: 'credit',
    note: 'Ganado',
  });
  expect(await refundOf(stage, ana)).toMatchObject({
    status: 'open',
    refund: { amount: promised },
  });
});

test.for([
  ['cancellation', 'refund'],
  ['cancellation', 'chargeback'],
  ['withdrawal', 'refund'],
] as const)(
  'a %s paid by hand leaves a task when a %s returns the whole payment too',
  async ([reason, action], { world, ana }) => {
    const { stage } = world;
    const { url } = await ana.checkout({ billing: 'annual' });
    const { payment } = await drive(url, { action: 'approve' });
    const ending = { memberId: ana.uid, reason, day: stage.today, note: 'Por carta' };
    await stage.call('system', 'endTerm', ending);
    const { refund } = await settleRefund(stage, ana, 'paid');
    await world.post(`/payments/${payment.id}/${action}`);
    expect((await ana.books()).held).toContain(`returned-twice ${refund!.amount / 100}`);
  },
);

test('a refund that was waived and then made by card stops a revocation', async ({
  world,
  ana,
}) => {
  const { url } = await ana.checkout({ billing: 'annual' });
  const { payment } = await drive(url, { action: 'approve' });
  await ana.call('makeRequest', { kind: 'cancellation' });
  await settleRefund(world.stage, ana, 'waive');
  await world.post(`/payments/${payment.id}/refund-part`, { amount: 400_000 });
  await expect(ana.call('revokeCancellation', {})).rejects.toThrow('ya se pagó');
});

describe('a card payment that was overcharged by $ 4.000', () => {
  async function overcharge(stage: Stage, url: string) {
    const prices = { esencial: '45.000', plus: '115.000', senior: '195.000' };
    await stage.call('system', 'setPrices', { from: stage.today, ...prices });
    return (await drive(url, { action: 'approve' })).payment.id;
  }
  const markReturned = (stage: Stage, heldPaymentId: string) =>
    stage.call('system', 'settleHeldPayment', { heldPaymentId, action: 'refund', note: 'Hecho' });

  test('is put right by a partial refund, which comes off a withdrawal once', async ({
    world,
    ana,
  }) => {
    const id = await overcharge(world.stage, (await ana.checkout()).url);
    await world.post(`/payments/${id}/refund-part`, { amount: 4000 });
    expect((await ana.books()).held).toEqual(['partial-refund 45000']);
    await markReturned(world.stage, `mp-${id}-price-difference`);
    await ana.call('makeRequest', { kind: 'withdrawal' });
    expect(await refundOf(world.stage, ana)).toMatchObject({
      status: 'done',
      refund: { amount: pesos(45_000) },
    });
  });

  test('owes less after a smaller partial refund, and tells of being closed unpaid', async ({
    world,
    ana,
  }) => {
    const id = await overcharge(world.stage, (await ana.checkout()).url);
    await world.post(`/payments/${id}/refund-part`, { amount: 1000 });
    expect((await ana.books()).held).toContain('overcharged 3000');
    const heldPaymentId = `mp-${id}-price-difference`;
    await world.stage.call('system', 'settleHeldPayment', {
      heldPaymentId,
      action: 'dismiss',
      note: 'No',
    });
    expect((await ana.books()).inbox).toContain('ana: Cerramos el caso de la diferencia de precio');
  });

  test('leaves a task if it goes back whole after the difference was transferred', async ({
    world,
    ana,
  }) => {
    const id = await overcharge(world.stage, (await ana.checkout()).url);
    await markReturned(world.stage, `mp-${id}-price-difference`);
    await world.post(`/payments/${id}/dispute`);
    await expect(markReturned(world.stage, `mp-${id}`)).rejects.toThrow('otra vez');
    await world.post(`/payments/${id}/resolve`);
    await world.post(`/payments/${id}/refund`);
    expect((await ana.books()).held).toEqual(['returned-twice 4000']);
  });
});
