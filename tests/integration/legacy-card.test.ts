import { SANDBOX_SECRETS } from '@cobijo/dev/sandbox/credentials';
import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { postJson } from '../support/http';
import { insurerPdf } from '../support/insurer-pdf';
import { legacySite, newBuyer } from '../support/legacy-site';
import { pdfFile, registrationOf, type OldBuyer } from '../support/old-client';
import { recordsIn } from '../support/records';
import { drive, privateSandbox } from '../support/sandbox';

const world = await privateSandbox(undefined, { jobs: [] });
const { stage } = world;
const site = await legacySite(stage);
const { client } = site;
const file = pdfFile(await insurerPdf(['Declaración de ejemplo']));
afterEach(() => world.faults.set({ notifications: 'normal' }));
afterAll(async () => {
  site.close();
  await world.close();
});

const OK = { status: 200, response: 'success' };
const upload = async () => (await client.post('upload_pdf', { file })).url;
const checkout = (mail: string, amount = 1, producto = 'Salud Esencial') =>
  client.post('card_payment', { amount, producto, mail });
const approve = async (url: string) => (await drive(url, { action: 'approve' })).payment;
const heldAs = ({ id }) => stage.get(collections.heldPayments.doc(`mp-${id}`));

async function registerAsPaid(buyer: OldBuyer) {
  const paid = { status_cobijo_plus: 1, declaracion_jurada: await upload() };
  expect(await client.post('Add_user', registrationOf(buyer, paid))).toEqual(OK);
}

async function booksOf(buyer: OldBuyer) {
  const { user_id: memberId, data_user } = await client.login(buyer);
  const ledger = await recordsIn(stage, collections.ledger, { memberId });
  return { status: data_user.status_cobijo_plus, paid: ledger.map(({ amount }) => amount / 100) };
}

/** The checkout that the old client made itself, with the access token that it carried. */
async function ownCheckout(metadata: object) {
  const response = await postJson(
    `${world.url}/checkout/preferences`,
    {
      items: [{ title: 'Salud Esencial', quantity: 1, currency_id: 'ARS', unit_price: 49_000 }],
      metadata: { productor: 0, plan: 'Salud Esencial', facturacion: 'mensual', ...metadata },
    },
    { authorization: `Bearer ${SANDBOX_SECRETS.MERCADOPAGO_ACCESS_TOKEN}` },
  );
  return (await response.json()).init_point as string;
}

test.each(['normal', 'dropped'] as const)(
  'a new buyer pays our price by card and then registers, with notifications %s',
  async (notifications) => {
    world.faults.set({ notifications });
    const buyer = newBuyer();
    const { init_point: url } = await checkout(buyer.email);
    expect((await checkout(buyer.email)).init_point).toBe(url);
    expect(world.records.preferences.at(-1)?.back_urls?.success).toBe(
      'https://anterior.example.com/payments/success',
    );
    // A later checkout that was never paid must not take its place.
    await checkout(buyer.email, 529_200);
    const payment = await approve(url);
    await registerAsPaid(buyer);
    expect(await booksOf(buyer)).toEqual({ status: '1', paid: [49_000] });
    expect(await heldAs(payment)).toMatchObject({ status: 'credited', suggestion: null });
  },
);

test('registering as paid gives nothing until the payment is real', async () => {
  const buyer = newBuyer();
  const { init_point: url } = await checkout(buyer.email, 529_200);
  await registerAsPaid(buyer);
  expect(await booksOf(buyer)).toEqual({ status: '0', paid: [] });
  await approve(url);
  expect(await booksOf(buyer)).toEqual({ status: '1', paid: [529_200] });
});

test('a returning buyer pays by card and only then hands over the declaration', async () => {
  const buyer = newBuyer();
  await client.post('Add_user', registrationOf(buyer));
  const { user_id: id, token } = await client.login(buyer);
  await approve((await checkout(buyer.email, 1, 'Salud Plus')).init_point);
  expect(await booksOf(buyer)).toEqual({ status: '0', paid: [] });
  const bought = { id, plan: 'Salud Plus', status: 1, declaracion_jurada: await upload() };
  expect([
    await client.post('update', bought, token),
    await client.post('update', bought, token),
  ]).toEqual([OK, OK]);
  expect(await booksOf(buyer)).toEqual({ status: '1', paid: [115_000] });
});

test("a stranger who names a member's e-mail learns nothing of their age", async () => {
  const { email } = await Customer.register(stage);
  const { response, message } = await checkout(email, 1, 'Salud Senior');
  expect([response, message]).toEqual(['fail', expect.not.stringContaining('años')]);
});

test('a stranger cannot replace the order that a signed-in member is paying by card', async () => {
  const customer = await Customer.declared(stage, { planId: 'esencial' });
  expect(await checkout(customer.email, 529_200)).toMatchObject(OK);
  expect(await checkout(customer.email)).toMatchObject(OK);
  const { url } = await customer.call('startCheckout', { orderId: (await customer.order()).id });

  expect(await checkout(customer.email, 529_200)).toMatchObject(OK);
  const report = { n_referencia: '700100', monto: 529_200, fecha_pago: stage.today };
  expect(await client.post('add_transfers', { ...report, user_email: customer.email })).toEqual(OK);
  await approve(url);
  expect(await customer.ledger()).toMatchObject([{ method: 'card', amount: pesos(49_000) }]);
});

test("the old client's own payment waits for an admin, with its likely member", async () => {
  world.faults.set({ notifications: 'dropped' });
  const buyer = newBuyer();
  const payment = await approve(
    await ownCheckout({ user_id: 0, email: buyer.email.toUpperCase() }),
  );
  await registerAsPaid(buyer);
  expect(await booksOf(buyer)).toEqual({ status: '0', paid: [] });
  const { id, suggestion, ...held } = await heldAs(payment);
  expect(held).toMatchObject({ status: 'open', memberId: null, amount: pesos(49_000) });
  expect(suggestion).toMatchObject({ email: buyer.email, choice: { planId: 'esencial' } });

  const decision = {
    heldPaymentId: id,
    action: 'credit',
    note: 'Es suyo',
    memberKey: suggestion?.email,
  };
  await stage.call('system', 'settleHeldPayment', decision);
  expect(await booksOf(buyer)).toEqual({ status: '1', paid: [49_000] });
});

test('the hourly sweep finds such a payment when nobody tells us of it', async () => {
  world.faults.set({ notifications: 'dropped' });
  const { uid, email } = await Customer.register(stage);
  const payment = await approve(await ownCheckout({ user_id: uid, email: 'otro@example.com' }));
  await runNamedJob(stage.context('system'), 'reconciliation');
  expect(await heldAs(payment)).toMatchObject({ status: 'open', suggestion: { email } });
});
