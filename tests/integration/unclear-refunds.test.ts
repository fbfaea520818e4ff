import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { describe, expect } from 'vitest';
import { drive } from '../support/drive';
import { HELD_REFUNDED, test } from '../support/payer';
import { lettersTo, refundOf, settleRefund } from '../support/requests';
import type { PrivateSandbox } from '../support/sandbox';

const PAID = '2037-01-31 card 49000';

/** Runs the job that follows refunds up, on each of the first days of February. */
async function followUp({ stage }: PrivateSandbox, ...days: number[]) {
  for (const day of days)
    await runNamedJob(stage.on(`2037-02-0${day}`).context('system'), 'requests');
}

const settleHeld = ({ stage }: PrivateSandbox, id: number | string, action: string, more = {}) =>
  stage.call('system', 'settleHeldPayment', {
    heldPaymentId: `mp-${id}`,
    action,
    note: 'Referencia 123',
    ...more,
  });

const NINE_DAYS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const REVOKED_TOKEN = { mercadopago: { fault: '401', calls: 999 } };

const refundStatuses = ({ records }: PrivateSandbox) =>
  records.refunds.map(([, { status }]) => status);

describe('a withdrawal’s refund', () => {
  test('that is answered with nothing is found to be made', async ({ world, ana }) => {
    await ana.payByCard();
    world.faults.set({ refundsAnswerEmpty: true, notifications: 'dropped' });
    await ana.call('makeRequest', { kind: 'withdrawal' });
    expect((await refundOf(world.stage, ana)).status).toBe('done');
    expect(refundStatuses(world)).toEqual(['approved']);
  });

  test('that always gets 401 goes to an admin, and both are told', async ({ world, ana }) => {
    const { stage } = world;
    await ana.payByCard();
    world.faults.set({ refundsUnauthorized: true });
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await followUp(world, 1, 2);
    await expect(settleRefund(stage, ana, 'paid')).rejects.toThrow('dos veces');

    // The last look asks for nothing, so no request is under way when an admin takes over.
    world.faults.reset();
    await followUp(world, 3);
    expect((await lettersTo(stage, ana.email)).at(-1)).toMatchObject({
      subject: 'Su reintegro sigue pendiente',
      paragraphs: expect.arrayContaining([expect.stringContaining('No pudimos devolverlo por')]),
    });
    const { admin } = stage.context('system').settings.emails;
    expect((await lettersTo(stage, admin)).at(-1)?.paragraphs.join()).toContain(
      'Mercado Pago no hizo',
    );

    expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
    expect(refundStatuses(world)).toEqual([]);
    expect((await ana.books()).ledger).toEqual([PAID, '2037-02-03 refund -49000']);
  });

  test('that cannot even be read goes to an admin, who is told to check', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await ana.payByCard();
    world.faults.set(REVOKED_TOKEN);
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await followUp(world, ...NINE_DAYS.slice(0, -1));
    await expect(settleRefund(stage, ana, 'paid')).rejects.toThrow('dos veces');
    await followUp(world, 9);
    const { admin } = stage.context('system').settings.emails;
    const lastTo = async (to: string) => (await lettersTo(stage, to)).at(-1)?.paragraphs.join();
    expect(await lastTo(ana.email)).toContain('No pudimos confirmar con Mercado Pago');
    expect(await lastTo(admin)).toContain('el dinero puede haber salido');
    expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
  });

  test('that is rejected later goes to an admin, who can ask afresh', async ({ world, ana }) => {
    const { stage } = world;
    const id = await ana.payByCard();
    world.faults.set({ refundsStayInProcess: true });
    await ana.call('makeRequest', { kind: 'withdrawal' });
    await followUp(world, 1, 2, 3, 4);
    await expect(settleRefund(stage, ana, 'paid')).rejects.toThrow('dos veces');
    await world.post(`/payments/${id}/reject-refund`);
    await followUp(world, 5);
    expect((await refundOf(stage, ana)).refund).toMatchObject({ provider: 'refused' });

    await settleRefund(stage, ana, 'card');
    await world.post(`/payments/${id}/reject-refund`);
    await followUp(world, 6);
    expect(await lettersTo(stage, stage.context('system').settings.emails.admin)).toHaveLength(2);

    world.faults.reset();
    expect(await settleRefund(stage, ana, 'card')).toMatchObject({ status: 'done' });
    expect(refundStatuses(world)).toEqual(['rejected', 'rejected', 'approved']);
  });
});

describe('held money', () => {
  test('cannot be settled otherwise while its refund is in process', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true, refundsStayInProcess: true, refundsAnswerEmpty: true });
    const id = await ana.payByCard();
    expect(await settleHeld(world, id, 'refund')).toEqual({ status: 'open' });
    await world.post(`/payments/${id}/dispute`);
    for (const action of ['credit', 'dismiss', 'refund'])
      await expect(settleHeld(world, id, action, { byBank: true })).rejects.toThrow('dos veces');
    expect((await ana.books()).inbox).not.toContain(HELD_REFUNDED);

    world.faults.set({ notifications: 'dropped' });
    await world.post(`/payments/${id}/approve-refund`);
    await followUp(world, 1);
    const held = await world.stage.get(collections.heldPayments.doc(`mp-${id}`));
    expect(held).toMatchObject({ status: 'refunded', refundDue: null });
  });

  test('can go back by bank once its refund has long been unreadable', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true });
    const id = await ana.payByCard();
    world.faults.set(REVOKED_TOKEN);
    await expect(settleHeld(world, id, 'refund')).rejects.toThrow('No pudimos comunicarnos');
    await followUp(world, ...NINE_DAYS);
    expect(await settleHeld(world, id, 'refund', { byBank: true })).toEqual({ status: 'refunded' });
  });

  test('goes back by bank after a rejection, and never twice unnoticed', async ({ world, ana }) => {
    world.faults.set({ wrongAmount: true, refundsStayInProcess: true });
    const id = await ana.payByCard();
    const byBank = () => settleHeld(world, id, 'refund', { byBank: true });
    await expect(byBank()).rejects.toThrow('Pida primero');
    await settleHeld(world, id, 'refund');
    await world.post(`/payments/${id}/reject-refund`);
    await followUp(world, 1);
    expect(await byBank()).toEqual({ status: 'refunded' });
    const [letter] = await lettersTo(world.stage, ana.email, /held-payment-settled/);
    expect(letter?.paragraphs.join()).toContain('Devolvimos por el banco');

    await world.post(`/payments/${id}/dispute`);
    expect((await ana.books()).held).toEqual([]);
    await world.post(`/payments/${id}/refund`);
    expect(await ana.books()).toMatchObject({
      held: ['returned-twice 48999'],
      inbox: [HELD_REFUNDED],
    });
  });
});

test('nothing of a payment is returned by hand while all of it may be going back', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const { url } = await ana.checkout({ billing: 'annual' });
  const prices = { esencial: '45.000', plus: '115.000', senior: '195.000' };
  await stage.call('system', 'setPrices', { from: stage.today, ...prices });
  const { id } = (await drive(url, { action: 'approve' })).payment;
  await ana.call('makeRequest', { kind: 'cancellation' });
  await world.post(`/payments/${id}/dispute`);
  world.faults.set({ refundsStayInProcess: true });
  await settleHeld(world, id, 'refund');

  const annulment = { paymentId: `mp-${id}`, reason: 'refund', note: 'Por el banco' };
  await expect(stage.call('system', 'annulPayment', annulment)).rejects.toThrow('dos veces');
  await expect(settleRefund(stage, ana, 'paid')).rejects.toThrow('dos veces');
  await expect(settleHeld(world, `${id}-price-difference`, 'refund')).rejects.toThrow('dos veces');

  await world.post(`/payments/${id}/reject-refund`);
  await followUp(world, 1);
  expect(await settleRefund(stage, ana, 'paid')).toMatchObject({ status: 'done' });
});
