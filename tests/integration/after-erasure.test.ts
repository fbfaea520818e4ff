import { SANDBOX_SECRETS } from '@cobijo/dev/sandbox/credentials';
import { Customer } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { expect } from 'vitest';
import { drive } from '../support/drive';
import { postJson } from '../support/http';
import { test } from '../support/payer';
import { documentsWith, recordsIn } from '../support/records';
import type { PrivateSandbox } from '../support/sandbox';

/** By then a term that was paid once has lapsed, and nothing holds an erasure back. */
const LAPSED_ON = '2037-07-01';

async function erase({ stage }: PrivateSandbox, customer: Customer) {
  const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
}

/** The message that tells of the erasure holds the address until it has gone. */
async function tracesOf({ stage }: PrivateSandbox, { email }: Customer) {
  const paths = await documentsWith(stage, new RegExp(email, 'i'));
  return paths.filter((path) => !path.startsWith('mail/account-erased'));
}

const heldReasons = async ({ stage }: PrivateSandbox) =>
  (await recordsIn(stage, collections.heldPayments, { status: 'open' })).map(
    ({ reason }) => reason,
  );

test("news of an erased member's card payment stores no e-mail", async ({ world, ana }) => {
  const id = await ana.payByCard();
  world.stage.on(LAPSED_ON);
  await erase(world, ana);
  for (const action of ['dispute', 'resolve', 'chargeback']) {
    await world.post(`/payments/${id}/${action}`);
    expect(await tracesOf(world, ana)).toEqual([]);
  }
  expect(await heldReasons(world)).toEqual(['chargeback']);
});

test('nor does a checkout paid afterwards, found by the reconciliation', async ({ world, ana }) => {
  const { url } = await ana.checkout();
  await erase(world, ana);
  world.faults.set({ notifications: 'dropped' });
  await drive(url, { action: 'approve' });
  await world.moveTo();
  expect(await heldReasons(world)).toEqual(['no-order']);
  expect(await tracesOf(world, ana)).toEqual([]);
});

test("nor does news of their debit's instalment", async ({ world, ana }) => {
  const subscriptionId = await ana.subscribe();
  await world.post(`/subscriptions/${subscriptionId}/cancel`);
  const [instalment] = await ana.ledger();
  world.stage.on(LAPSED_ON);
  await erase(world, ana);
  await world.post(`/payments/${instalment?.id.replace('mp-', '')}/dispute`);
  await world.moveTo();
  expect(await heldReasons(world)).toEqual(['dispute']);
  expect(await tracesOf(world, ana)).toEqual([]);
});

test("nor does news of the old client's own payment, which only named them", async ({
  world,
  ana,
}) => {
  async function payInOldClient(user_id: string | number) {
    const preference = {
      items: [{ title: 'Salud Esencial', quantity: 1, currency_id: 'ARS', unit_price: 49_000 }],
      metadata: { plan: 'Salud Esencial', facturacion: 'mensual', user_id, email: ana.email },
    };
    const response = await postJson(`${world.url}/checkout/preferences`, preference, {
      authorization: `Bearer ${SANDBOX_SECRETS.MERCADOPAGO_ACCESS_TOKEN}`,
    });
    return (await drive((await response.json()).init_point, { action: 'approve' })).payment.id;
  }
  const before = await payInOldClient(0);
  await erase(world, ana);
  expect(await tracesOf(world, ana)).toEqual([]);
  await world.post(`/payments/${before}/dispute`);
  await payInOldClient(ana.uid);
  expect((await heldReasons(world)).sort()).toEqual(['dispute', 'no-order']);
  expect(await tracesOf(world, ana)).toEqual([]);
});

test('nor does news of what they paid for another member', async ({ world, ana }) => {
  async function payForAnother(unit_price = 49_000) {
    const order = await (await Customer.declared(world.stage, { planId: 'esencial' })).order();
    const preference = {
      items: [{ title: 'Salud Esencial', quantity: 1, currency_id: 'ARS', unit_price }],
      external_reference: order.id,
      payer: { email: ana.email },
    };
    const response = await postJson(`${world.url}/checkout/preferences`, preference, {
      authorization: `Bearer ${SANDBOX_SECRETS.MERCADOPAGO_ACCESS_TOKEN}`,
    });
    const { payment } = await drive((await response.json()).init_point, { action: 'approve' });
    expect(payment.payer.email).toBe(ana.email);
    return payment.id;
  }
  const [disputed, partlyRefunded] = [await payForAnother(), await payForAnother()];
  expect(await recordsIn(world.stage, collections.ledger)).toHaveLength(2);
  await erase(world, ana);
  await world.post(`/payments/${disputed}/dispute`);
  await world.post(`/payments/${partlyRefunded}/refund-part`, { amount: '1.000' });
  expect(await heldReasons(world)).toHaveLength(2);
  expect(await tracesOf(world, ana)).toEqual([]);
  await world.post(`/payments/${disputed}/chargeback`);
  expect(await tracesOf(world, ana)).toEqual([]);

  // This one is first heard of after the erasure.
  await payForAnother(48_000);
  expect(await heldReasons(world)).toContain('wrong-amount');
  expect(await tracesOf(world, ana)).toEqual([]);
});

test('nor does their sign-up, sent again', async ({ world, ana }) => {
  await erase(world, ana);
  const again = { ...ana.registration, captchaToken: `${ana.registration.captchaToken}-2` };
  await expect(world.stage.call('visitor', 'register', again)).rejects.toThrow('fue eliminada');
  expect(await tracesOf(world, ana)).toEqual([]);
});
