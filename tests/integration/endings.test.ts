import { randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { reminderOn } from '@cobijo/domain/cover/terms/reminders';
import { insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { describe, expect } from 'vitest';
import { test } from '../support/payer';
import { recordsIn } from '../support/records';
import { lettersTo, refundOf, settleRefund } from '../support/requests';
import { drive } from '../support/sandbox';

const NOTHING_TO_PAY = 'no tiene nada para pagar';
const cancel = (customer) => customer.call('makeRequest', { kind: 'cancellation' });
const end = (stage, { uid }, reason, day = stage.today) =>
  stage.call('system', 'endTerm', { memberId: uid, reason, day, note: 'Nota interna' });
const settleHeld = (stage, heldPaymentId, action) =>
  stage.call('system', 'settleHeldPayment', { heldPaymentId, action, note: 'Revisado' });
const actionsOf = async (stage, { uid }) =>
  (await recordsIn(stage, collections.audit, { memberId: uid })).map(({ action }) => action);
const refundsAsked = (world) => world.records.refunds.map(([, { amount }]) => amount);
const findings = async (stage) => (await verifyBooks(stage.context('system'))).findings;

async function lastLetter(stage, { email }, template: RegExp) {
  const letter = (await lettersTo(stage, email, template)).at(-1);
  return JSON.stringify(letter).replaceAll('\u00a0', ' ');
}

async function payYearByCard(ana) {
  const { url } = await ana.checkout({ billing: 'annual' });
  return (await drive(url, { action: 'approve' })).payment.id;
}

describe('after a cancellation', () => {
  test('no way of paying is open, and a checkout left open is returned whole', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await world.moveTo('2037-02-26');
    await ana.pay();
    await world.moveTo('2037-03-25');
    const { order, url } = await ana.checkout();
    await cancel(ana);
    await world.moveTo('2037-03-27');

    await expect(ana.order()).rejects.toThrow(NOTHING_TO_PAY);
    await expect(ana.report(order)).rejects.toThrow(NOTHING_TO_PAY);
    await expect(ana.call('startCheckout', { orderId: order.id })).rejects.toThrow(NOTHING_TO_PAY);
    await expect(ana.startDebit()).rejects.toThrow('fecha de baja');
    const cash = { memberId: ana.uid, requestId: randomUUID(), amount: '49000', note: 'Efectivo' };
    await expect(
      stage.call('system', 'recordPayment', {
        ...cash,
        planId: 'esencial',
        billing: 'monthly',
        paidOn: stage.today,
      }),
    ).rejects.toThrow('ningún día de cobertura');
    expect(insuredRowOf(await ana.member()).overdue).toBeNull();

    const id = `mp-${(await drive(url, { action: 'approve' })).payment.id}`;
    await expect(settleHeld(stage, id, 'credit')).rejects.toThrow('Devuelva el dinero completo');
    await settleHeld(stage, id, 'refund');
    expect(refundsAsked(world)).toEqual([49_000]);
    expect(await ana.standing()).toMatchObject({ state: 'grace', coveredThrough: '2037-03-31' });
  });

  test('a suspended member is owed all of the $ 147.000 paid on the last day', async ({
    world,
    ana,
  }) => {
    await ana.pay();
    world.stage.on('2037-04-30');
    await ana.pay();
    expect((await cancel(ana)).effect).toMatchObject({ refund: pesos(147_000) });
    expect((await refundOf(world.stage, ana)).refund?.amount).toBe(pesos(147_000));
  });

  test('a transfer sent beforehand that does bring cover back can be credited', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await ana.pay();
    stage.on('2037-04-10');
    const transferId = await ana.report(await ana.order());
    await cancel(ana);
    await review(stage, transferId, 'aprobada');
    const [held] = await recordsIn(stage, collections.heldPayments);
    await settleHeld(stage, held!.id, 'credit');
    expect(await ana.standing('2037-04-11')).toMatchObject({ coveredThrough: '2037-04-30' });
  });
});

describe('taking an ending back', () => {
  test('by the member brings back all but the debit, and they can cancel again that day', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await ana.subscribe();
    await world.moveTo();
    const before = await ana.member();
    const { id } = await cancel(ana);
    const paidThrough = async () =>
      (await stage.get(collections.certificates(ana.uid).doc('2037-01'))).chargeDate;
    expect(await paidThrough()).toBe('2037-01-31');
    await ana.call('revokeCancellation');
    await ana.call('revokeCancellation');

    const after = await ana.member();
    expect(after.membership).toEqual(before.membership);
    expect(await paidThrough()).toBe('2037-02-28');
    expect(after.certificateDue).toBe(before.certificateDue);
    expect(insuredRowOf(after)).toEqual({ ...insuredRowOf(before), hasDebit: false });
    expect(reminderOn(after, '2037-02-27')?.kind).toBe('renewal');
    expect(after.reminderDue).not.toBeNull();
    expect((await refundOf(stage, ana)).status).toBe('discarded');
    expect((await stage.get(collections.requests.doc(id))).status).toBe('discarded');
    expect((await actionsOf(stage, ana)).filter((each) => each === 'ending-revoked')).toHaveLength(
      1,
    );
    expect(await lastLetter(stage, ana, /ending-revoked/)).toMatch(
      /próxima cuota vence el 28.02.2037.*no se reanuda solo/,
    );
    expect(await findings(stage)).toEqual([]);

    expect((await cancel(ana)).status).toBe('done');
    expect((await ana.standing('2037-02-01')).state).toBe('ended');
    expect((await refundOf(stage, ana)).status).toBe('open');
  });

  test('by an admin gives the price notice that was spared, and needs an unpaid refund', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const revoke = () => stage.call('system', 'revokeEnding', { memberId: ana.uid, note: 'Error' });
    await ana.pay({ billing: 'annual' });
    stage.on('2037-02-10');
    await end(stage, ana, 'renunciation', '2037-03-01');
    await expect(ana.call('revokeCancellation')).rejects.toThrow('administración');
    await expect(ana.call('revokeEnding', { memberId: ana.uid, note: 'Yo' })).rejects.toMatchObject(
      { code: 'forbidden' },
    );
    const { amount } = (await refundOf(stage, ana)).refund!;
    await settleRefund(stage, ana, 'waive');
    const rise = { from: '2037-04-01', esencial: '60.000', plus: '115.000', senior: '195.000' };
    await stage.call('system', 'setPrices', rise);
    await revoke();
    expect(await lettersTo(stage, ana.email, /price-notice/)).toHaveLength(1);
    expect(await lettersTo(stage, ana.email, /term-ended/)).toEqual([]);

    await end(stage, ana, 'cancellation');
    expect((await refundOf(stage, ana)).refund).toMatchObject({ amount, settled: 0 });
    await settleRefund(stage, ana, 'paid');
    await expect(revoke()).rejects.toThrow('ya se pagó');
    stage.on('2037-03-01');
    await expect(revoke()).rejects.toThrow('ya no se puede');
  });
});

test('an admin’s ending is told once, without its cause, and a death to the family', async ({
  world,
  ana,
}) => {
  const { stage } = world;
  const [cheat, deceased] = [await Customer.covered(stage), await Customer.covered(stage)];
  await ana.pay();
  stage.on('2037-02-10');
  for (const [member, reason] of [
    [ana, 'renunciation'],
    [ana, 'renunciation'],
    [cheat, 'fraud'],
    [deceased, 'death'],
  ] as const)
    await end(stage, member, reason);

  expect(await lettersTo(stage, ana.email, /term-ended/)).toHaveLength(1);
  expect(await lastLetter(stage, ana, /term-ended/)).toMatch(
    /Su póliza finalizó.*sin cobertura desde el 10.02.2037.*reintegro de \$ 32.103,45/,
  );
  const toCheat = await lastLetter(stage, cheat, /term-ended/);
  expect(toCheat).toContain('Su póliza finalizó');
  expect(toCheat).not.toMatch(/fraude|Nota interna|reintegro/i);
  const toFamily = await lastLetter(stage, deceased, /term-ended/);
  expect(toFamily).toContain('A los allegados de');
  expect(toFamily).not.toMatch(/Hola|su cuenta/);
});

describe('after $ 400.000 of a $ 529.200 card payment went back', () => {
  test('a cancellation owes that much less, and a later part lowers it again', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const id = await payYearByCard(ana);
    await world.moveTo('2037-02-10');
    await world.post(`/payments/${id}/refund-part`, { amount: 400_000 });
    await cancel(ana);
    const unused = Math.round((pesos(529_200) * 337) / 366);
    expect((await refundOf(stage, ana)).refund?.amount).toBe(unused - pesos(400_000));

    await world.moveTo('2037-02-12');
    await world.post(`/payments/${id}/refund-part`, { amount: 100_000 });
    expect((await refundOf(stage, ana)).status).toBe('done');
    expect(await stage.get(collections.partialRefunds.doc(`mp-${id}`))).toMatchObject({
      charged: pesos(529_200),
      parts: [
        { amount: pesos(400_000), refundedOn: '2037-02-10' },
        { amount: pesos(100_000), refundedOn: '2037-02-12' },
      ],
    });
    expect(await findings(stage)).toEqual([]);
  });

  test('a withdrawal returns the $ 129.200 that is left', async ({ world, ana }) => {
    const id = await payYearByCard(ana);
    await world.post(`/payments/${id}/refund-part`, { amount: 400_000 });
    const { effect } = await ana.call('makeRequest', { kind: 'withdrawal' });
    expect(effect).toMatchObject({ refund: pesos(129_200) });
    expect(refundsAsked(world)).toEqual([129_200]);
    expect(await refundOf(world.stage, ana)).toMatchObject({
      status: 'done',
      refund: { amount: pesos(129_200) },
    });
    expect(await findings(world.stage)).toEqual([]);
  });

  test('a task for $ 475.701,64 that release 1.0.0 left is reported, and cannot be paid', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    const { db } = stage.services;
    const id = await payYearByCard(ana);
    await world.post(`/payments/${id}/refund-part`, { amount: 400_000 });
    await db.doc(collections.partialRefunds.doc(`mp-${id}`)).delete();
    await cancel(ana);
    const task = await refundOf(stage, ana);
    expect(task.refund?.amount).toBeLessThan(pesos(129_200));
    const path = collections.requests.doc(task.id);
    await db.doc(path).update({ 'refund.amount': pesos(475_701.64) });

    expect(await findings(stage)).toMatchObject([
      { path, problem: expect.stringContaining('refund larger') },
      { path, problem: 'differs from its payouts' },
      { path: collections.journalSources.doc(`mp-${id}`), problem: 'is behind its records' },
    ]);
    await expect(settleRefund(stage, ana, 'paid')).rejects.toThrow('El reintegro cambió');
    expect((await refundOf(stage, ana)).refund).toEqual(task.refund);

    await settleRefund(stage, ana, 'paid');
    await expect(settleHeld(stage, `mp-${id}`, 'refund')).rejects.toThrow('dos veces');
  });
});

test('a refund that Mercado Pago refuses is never logged as made', async ({ world, ana }) => {
  const { stage } = world;
  const id = await ana.payByCard();
  await world.post(`/payments/${id}/dispute`);
  await end(stage, ana, 'withdrawal');
  await world.moveTo('2037-09-01');
  await expect(settleHeld(stage, `mp-${id}`, 'refund')).rejects.toThrow('no aceptó');
  await settleRefund(stage, ana, 'card');

  const actions = await actionsOf(stage, ana);
  expect(actions).toEqual(
    expect.arrayContaining([
      'held-payment-refund-asked',
      'held-payment-refund-refused',
      'refund-asked',
    ]),
  );
  for (const made of ['held-payment-refund', 'request-done', 'payment-reversed'])
    expect(actions).not.toContain(made);
});

describe('a death recorded on the wrong member', () => {
  const correct = (stage, { uid }) =>
    stage.call('system', 'revokeEnding', { memberId: uid, reason: 'death', note: 'Era otra Ana' });

  test('is corrected months later, with its certificates, its debt and its debit', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await world.moveTo('2037-02-10');
    await ana.subscribe();
    const { membership } = await ana.member();
    await world.moveTo('2037-02-20');
    await end(stage, ana, 'death');
    stage.on('2037-04-20');
    await correct(stage, ana);

    expect((await ana.member()).membership.term).toEqual(membership.term);
    expect((await ana.standing()).state).toBe('suspended');
    expect((await refundOf(stage, ana)).status).toBe('discarded');
    for (const month of ['2037-02', '2037-03']) {
      const certificate = await stage.get(collections.certificates(ana.uid).doc(month));
      expect(certificate.chargeDate).toBe('2037-03-10');
    }
    const letter = await lastLetter(stage, ana, /ending-revoked/);
    for (const words of ['por error', 'está suspendida', '$ 98.000', 'no se reanuda solo'])
      expect(letter).toContain(words);
    expect(await findings(stage)).toEqual([]);
  });

  test('leaves their own cancellation standing, even if corrected twice', async ({
    world,
    ana,
  }) => {
    const { stage } = world;
    await ana.pay({ billing: 'annual' });
    stage.on('2037-03-10');
    await cancel(ana);
    const { amount } = (await refundOf(stage, ana)).refund!;
    const { terms } = await ana.member();
    await end(stage, ana, 'death');
    await correct(stage, ana);
    await correct(stage, ana);

    expect((await ana.member()).terms).toEqual(terms);
    expect(await refundOf(stage, ana)).toMatchObject({ status: 'open', refund: { amount } });
    expect(await lastLetter(stage, ana, /ending-revoked/)).toContain(
      'Se mantiene la baja anterior',
    );
    expect(await findings(stage)).toEqual([]);
  });
});
