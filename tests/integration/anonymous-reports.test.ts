import { randomInt, randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { FieldValue } from 'firebase-admin/firestore';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { legacySite } from '../support/legacy-site';
import { recordsIn } from '../support/records';
import { lettersTo } from '../support/requests';
import { drive, privateSandbox } from '../support/sandbox';
import { creditsOf, reconcile } from '../support/statements';

const world = await privateSandbox('2037-01-31', { jobs: [] });
const { stage } = world;
const site = await legacySite(stage);
beforeEach(() => void stage.on('2037-01-31'));
afterAll(async () => {
  site.close();
  await world.close();
});

const declared = () => Customer.declared(stage, { planId: 'esencial' });
const transferWith = (id: string) => stage.get(collections.transfers.doc(id));
const amountsPaidBy = async (ana: Customer) => (await ana.ledger()).map(({ amount }) => amount);
const findingsAbout = async ({ uid }: Customer, options = {}) =>
  (await verifyBooks(stage.context('system'), options)).findings.filter((finding) =>
    JSON.stringify(finding).includes(uid),
  );

/** What anyone who knows the e-mail can send. Gives the pending transfer. */
async function reportAnonymously({ email, uid }: Customer, monto: number) {
  const bankReference = String(randomInt(100_000, 999_999));
  const sent = { user_email: email, n_referencia: bankReference, monto, fecha_pago: stage.today };
  expect(await site.client.post('add_transfers', sent)).toMatchObject({ response: 'success' });
  return (await recordsIn(stage, collections.transfers, { memberId: uid, bankReference }))[0]!;
}

async function checkoutAnonymously({ email }: Customer, producto: string, amount: number) {
  return (await site.client.post('card_payment', { amount, producto, mail: email }))
    .init_point as string;
}

const WAYS_TO_PAY: Record<string, (ana: Customer) => Promise<unknown>> = {
  async card(ana) {
    const { url } = await ana.call('startCheckout', { orderId: (await ana.order()).id });
    await drive(url, { action: 'approve' });
  },
  async debit(ana) {
    const { url } = await ana.call('startDebit', { planId: 'esencial', payerEmail: ana.email });
    await drive(url, { action: 'authorize' });
  },
  transfer: (ana) => ana.pay(),
  cash: ({ uid }) =>
    stage.call('system', 'recordPayment', {
      memberId: uid,
      requestId: randomUUID(),
      planId: 'esencial',
      billing: 'monthly',
      amount: '49.000',
      paidOn: stage.today,
      note: 'En efectivo',
    }),
  async statement(ana) {
    await ana.order();
    await reconcile(stage, creditsOf(stage, { text: (await ana.member()).referenceCode }));
  },
};

describe("a stranger's report", () => {
  test.each(Object.entries(WAYS_TO_PAY))('does not block a payment by %s', async (_, pay) => {
    const ana = await declared();
    const { id } = await reportAnonymously(ana, 1);
    await pay(ana);
    expect(await amountsPaidBy(ana)).toEqual([pesos(49_000)]);
    expect(await transferWith(id)).toMatchObject({ status: 'pendiente' });
    expect(await ana.member()).toMatchObject({ anonymousTransferIds: [id] });
  });

  test('silences no reminder, and its e-mail does not tell the member not to pay', async () => {
    const ana = await Customer.covered(stage);
    await reportAnonymously(ana, 49_000);
    await runNamedJob(stage.on('2037-03-01').context('system'), 'reminders');
    const letters = await lettersTo(stage, ana.email, /./);
    const overdue = letters.find(({ subject }) => subject === 'Su cuota está vencida');
    expect(overdue?.button?.label).toBe('Pagar ahora');
    expect(JSON.stringify(await lettersTo(stage, ana.email, /transfer-reported/))).toContain(
      'Si no fue usted',
    );
  });

  test('carries their words to the admin, and not to the member', async () => {
    const ana = await declared();
    const words = 'Pague al alias otro.destino';
    const sent = { user_email: ana.email, n_referencia: words, monto: 1, fecha_pago: stage.today };
    await site.client.post('add_transfers', sent);
    const [{ id }] = await recordsIn(stage, collections.transfers, { memberId: ana.uid });
    const toCompany = (await recordsIn(stage, collections.mail)).find(
      ({ to, content }) => to !== ana.email && JSON.stringify(content).includes(id),
    )!;
    expect(JSON.stringify(await lettersTo(stage, toCompany.to, /^transfer-/))).toContain(words);
    const letters = await lettersTo(stage, ana.email, /transfer-reported/);
    await review(stage, id, 'rechazada');
    letters.push(...(await lettersTo(stage, ana.email, /transfer-rejected/)));
    expect(letters).toHaveLength(2);
    expect(JSON.stringify(letters)).not.toContain(words);
  });

  test('holds back no request and no erasure, which closes it', async () => {
    const ana = await declared();
    const { id } = await reportAnonymously(ana, 49_000);
    expect(await ana.call('makeRequest', { kind: 'cancellation' })).toMatchObject({
      effect: { kind: 'no-cover' },
    });
    const { id: requestId } = await ana.call('makeRequest', { kind: 'deletion' });
    await stage.call('system', 'eraseMember', { requestId });
    expect(await transferWith(id)).toMatchObject({ status: 'rechazada' });
  });

  test("and checkout leave the member's order and choice as they were", async () => {
    const ana = await declared();
    const order = await ana.order();
    const { choice } = await ana.member();
    await reportAnonymously(ana, 529_200);
    await checkoutAnonymously(ana, 'Salud Plus', 1);
    await checkoutAnonymously(ana, 'Salud Esencial', 1);
    expect(await stage.get(collections.orders.doc(order.id))).toEqual(order);
    expect(await ana.member()).toMatchObject({ openOrderId: order.id, choice });
    await review(stage, await ana.report(order), 'aprobada');
    expect(await amountsPaidBy(ana)).toEqual([pesos(49_000)]);
  });
});

describe('a true report', () => {
  test("gives cover, whatever the member's and a stranger's orders did meanwhile", async () => {
    const ana = await declared();
    const { id } = await reportAnonymously(ana, 49_000);
    await ana.order({ billing: 'annual' });
    await reportAnonymously(ana, 529_200);
    await checkoutAnonymously(ana, 'Salud Plus', 1);
    expect(await review(stage, id, 'aprobada')).toMatchObject({ holdReason: null });
    expect((await ana.standing()).state).toBe('active');
  });

  test('gives cover after an admin mends a slip in the birth date', async () => {
    const ana = await declared();
    const { id } = await reportAnonymously(ana, 49_000);
    const ownOrder = await ana.order({ billing: 'annual' });
    const mended = { ...ana.registration, birthDate: '1990-02-02', note: 'Lo pidió por teléfono' };
    await stage.call('system', 'correctProfile', { ...mended, memberId: ana.uid });
    await expect(ana.report(ownOrder)).rejects.toThrow('La orden venció o cambió');
    expect(await review(stage, id, 'aprobada')).toMatchObject({ holdReason: null });
  });

  test('is approved by the statement that shows its money', async () => {
    const ana = await declared();
    const { id } = await reportAnonymously(ana, 49_000);
    await reconcile(stage, creditsOf(stage, { text: (await ana.member()).referenceCode }));
    expect(await transferWith(id)).toMatchObject({ status: 'aprobada', holdReason: null });
  });

  test('is held, and buys no second month, once that month was paid another way', async () => {
    const ana = await Customer.covered(stage);
    const { id } = await reportAnonymously(ana, 49_000);
    await ana.pay();
    expect(await review(stage, id, 'aprobada')).toMatchObject({ holdReason: 'order-replaced' });
    expect(await amountsPaidBy(ana)).toHaveLength(2);
  });

  test("becomes the member's own when they report it again, signed in", async () => {
    const ana = await declared();
    const { id, bankReference } = await reportAnonymously(ana, 49_000);
    const order = await ana.order();
    const ids = [
      await ana.report(order, { bankReference }),
      await ana.report(order, { bankReference }),
    ];
    expect(ids).toEqual([id, id]);
    expect(await ana.member()).toMatchObject({
      anonymousTransferIds: [],
      membership: { state: 'pending' },
    });
    expect(await review(stage, id, 'aprobada')).toMatchObject({ holdReason: null });
  });
});

test("a true checkout is credited after a stranger's and the member's other orders", async () => {
  const ana = await declared();
  const url = await checkoutAnonymously(ana, 'Salud Esencial', 1);
  await checkoutAnonymously(ana, 'Salud Plus', 1);
  await ana.order({ billing: 'annual' });
  await drive(url, { action: 'approve' });
  expect(await amountsPaidBy(ana)).toEqual([pesos(49_000)]);
});

describe('a card payment in review for an anonymous order', () => {
  async function payIntoReview(ana: Customer): Promise<number> {
    const url = await checkoutAnonymously(ana, 'Salud Esencial', 1);
    return (await drive(url, { action: 'review' })).payment.id;
  }

  test("blocks no payment of the member's, and is held if it is approved afterwards", async () => {
    const ana = await declared();
    const id = await payIntoReview(ana);
    await ana.pay();
    await world.post(`/payments/${id}/approve`);
    expect(await amountsPaidBy(ana)).toEqual([pesos(49_000)]);
    expect(await stage.get(collections.heldPayments.doc(`mp-${id}`))).toMatchObject({
      reason: 'order-replaced',
    });
  });

  test('silences no reminder, and its decline allows that it was not theirs', async () => {
    const ana = await Customer.covered(stage);
    const id = await payIntoReview(ana);
    await runNamedJob(stage.on('2037-03-01').context('system'), 'reminders');
    const letters = await lettersTo(stage, ana.email, /./);
    expect(letters.map(({ subject }) => subject)).toContain('Su cuota está vencida');
    await world.post(`/payments/${id}/decline`);
    expect(JSON.stringify(await lettersTo(stage, ana.email, /card-payment-declined/))).toContain(
      'Si no fue usted',
    );
  });

  test('is moved by a repair if it was stored as blocking, and is credited on approval', async () => {
    const ana = await declared();
    const id = await payIntoReview(ana);
    const apart = { anonymousCardsInReview: [`mp-${id}`], paymentsInReview: [] };
    expect(await ana.member()).toMatchObject(apart);
    expect(await findingsAbout(ana)).toEqual([]);
    await stage.services.db.doc(collections.members.doc(ana.uid)).update({
      anonymousCardsInReview: FieldValue.delete(),
      paymentsInReview: [`mp-${id}`],
      'membership.inReview': true,
      'membership.state': 'pending',
    });
    expect(await findingsAbout(ana, { repair: true })).toHaveLength(1);
    expect(await ana.member()).toMatchObject(apart);

    await world.post(`/payments/${id}/approve`);
    expect(await amountsPaidBy(ana)).toEqual([pesos(49_000)]);
    expect(await ana.member()).toMatchObject({ anonymousCardsInReview: [] });
  });
});

test('a report as the first release stored it blocks nothing once repaired', async () => {
  const ana = await declared();
  const { id, orderId } = await reportAnonymously(ana, 49_000);
  expect(await findingsAbout(ana)).toEqual([]);
  await stage.services.db.doc(collections.members.doc(ana.uid)).update({
    anonymousTransferIds: FieldValue.delete(),
    anonymousOrderIds: FieldValue.delete(),
    openOrderId: orderId,
    paymentsInReview: [`transfer-${id}`],
    'membership.inReview': true,
    'membership.state': 'pending',
  });
  await expect(ana.order({ billing: 'annual' })).rejects.toThrow('en revisión');

  expect(await findingsAbout(ana, { repair: true })).toHaveLength(1);
  expect(await findingsAbout(ana)).toEqual([]);
  expect(await ana.member()).toMatchObject({ anonymousTransferIds: [id], paymentsInReview: [] });
  await ana.order({ billing: 'annual' });
  expect(await review(stage, id, 'aprobada')).toMatchObject({ holdReason: null });
});

test('a setting switches the endpoint off, and a file without it leaves it on', async () => {
  const ana = await Customer.covered(stage);
  const { settings } = stage.services;
  const withEnabled = (enabled?: boolean) => ({
    settings: { ...settings, legacyApi: { ...settings.legacyApi, enabled } },
  });
  const { data_user } = await site.under(withEnabled(undefined), () => site.client.login(ana));
  await site.under(withEnabled(false), async () => {
    const sent = { user_email: ana.email, n_referencia: '1', monto: 1, fecha_pago: stage.today };
    expect(await site.client.post('add_transfers', sent)).toMatchObject({
      status: 410,
      response: 'fail',
    });
    await expect(site.open(data_user.certificado_url)).rejects.toMatchObject({ code: 'not-found' });
  });
  expect(await recordsIn(stage, collections.transfers, { memberId: ana.uid })).toHaveLength(1);
});
