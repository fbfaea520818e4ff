import { Customer } from '@cobijo/dev/stage/customer';
import { settlementFor } from '@cobijo/domain/billing/held-payments/settlement';
import { pesos } from '@cobijo/domain/shared/money';
import { loadPriceList } from '@cobijo/functions/core/stores/price-list';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect } from 'vitest';
import { PAID, inboxWith, test } from '../support/payer';
import { drive } from '../support/sandbox';

const setPrices = (world, from, esencial = '60.000') =>
  world.stage.call('system', 'setPrices', {
    from,
    esencial,
    plus: '115.000',
    senior: '$ 195.000,00',
  });
const remind = (world) => runNamedJob(world.stage.context('system'), 'reminders');
const notices = async (world) =>
  (await world.inbox()).filter(({ subject }) => subject === 'Cambia el precio de su plan');

test('a rise reaches new buyers on its day, and a member 30 days after their notice', async ({
  world,
  ana,
}) => {
  await ana.pay();
  await Customer.covered(world.stage, { planId: 'plus' });
  await world.moveTo('2037-02-05');
  await setPrices(world, '2037-02-10');
  await Promise.all([remind(world), remind(world)]);

  const [notice, ...others] = await notices(world);
  expect(others).toEqual([]);
  expect(notice).toMatchObject({
    to: ana.email,
    text: expect.stringMatching(/31\/03\/2037[^]*60\.000/),
  });

  await world.moveTo('2037-02-10');
  const published = await findDownload(world.stage.context('visitor'), '/prices.json');
  expect(JSON.parse(Buffer.from(published.bytes).toString()).monthly.esencial).toBe(pesos(60_000));
  const newcomer = await Customer.covered(world.stage);
  await newcomer.pay();
  await ana.pay();
  await ana.pay();
  expect((await newcomer.ledger()).map(({ amount }) => amount)).toEqual(
    [60_000, 60_000].map(pesos),
  );
  expect((await ana.ledger()).map(({ amount }) => amount)).toEqual(
    [49_000, 49_000, 60_000].map(pesos),
  );
  expect(await notices(world)).toHaveLength(1);
});

test('an open order keeps its quote, and its buyer is then given notice', async ({
  world,
  ana,
}) => {
  const order = await ana.order();
  await setPrices(world, '2037-02-01');
  await world.moveTo('2037-02-05');
  expect(await ana.order()).toMatchObject({
    id: order.id,
    total: pesos(49_000),
    lastDay: '2037-02-07',
  });
  await ana.pay();

  expect(await ana.order()).toMatchObject({
    total: pesos(49_000),
    periods: [{ dueOn: '2037-03-05' }],
  });
  expect((await notices(world))[0]?.text).toContain('05/04/2037');
});

test('an automatic debit takes the new amount from that renewal on', async ({ world, ana }) => {
  await ana.subscribe();
  await world.moveTo('2037-02-05');
  await setPrices(world, '2037-02-10');
  await remind(world);
  await world.moveTo('2037-04-30');

  expect(await ana.books()).toMatchObject({
    ledger: [
      '01-31 debit 49000',
      '02-28 debit 49000',
      '03-31 debit 60000',
      '04-30 debit 60000',
    ].map((line) => `2037-${line}`),
    held: [],
  });
  expect((await ana.member()).debit?.amount).toBe(pesos(60_000));
});

test('a reduction needs no notice, and prices can be withdrawn until they begin', async ({
  world,
  ana,
}) => {
  await ana.pay();
  await setPrices(world, '2037-02-10', '45.000');
  await remind(world);
  expect((await ana.order()).total).toBe(pesos(45_000));
  expect(await notices(world)).toEqual([]);

  await setPrices(world, '2037-03-01', '90.000');
  await world.stage.call('system', 'withdrawPrices', { from: '2037-03-01' });
  await world.moveTo('2037-03-01');
  expect((await (await Customer.declared(world.stage)).order()).total).toBe(pesos(45_000));
  await expect(
    world.stage.call('system', 'withdrawPrices', { from: '2037-02-10' }),
  ).rejects.toThrow('ya rigen');
});

test('only an admin sets prices, and never for a past day or by a slip of the hand', async ({
  world,
  ana,
}) => {
  await expect(ana.call('setPrices')).rejects.toMatchObject({ code: 'forbidden' });
  await expect(setPrices(world, '2037-01-30')).rejects.toThrow('entre hoy y dentro de un año');
  await expect(setPrices(world, '2037-02-01', '60')).rejects.toThrow('El precio debe estar entre');
  await expect(setPrices(world, '2037-02-01', '60,000')).rejects.toThrow(
    'Use punto para los miles',
  );
});

test("correcting another plan's price leaves a notice standing, and money paid ahead buys at each month's price", async ({
  world,
  ana,
}) => {
  await ana.pay();
  await setPrices(world, '2037-03-10');
  await remind(world);
  expect(await notices(world)).toHaveLength(1);
  await world.moveTo('2037-03-05');
  await world.stage.call('system', 'setPrices', {
    from: '2037-03-10',
    esencial: '60.000',
    plus: '115.000',
    senior: '200.000',
  });
  await remind(world);
  expect(await notices(world)).toHaveLength(1);

  const { today } = world.stage;
  const money = { amount: pesos(147_000), paidOn: today };
  const prices = await loadPriceList(world.stage.context('system'));
  expect(
    settlementFor(
      money,
      await ana.member(),
      { planId: 'esencial', billing: 'monthly' },
      prices,
      today,
    ),
  ).toMatchObject({
    value: {
      periods: [{ price: pesos(49_000) }, { price: pesos(60_000) }],
      difference: pesos(38_000),
    },
  });
});

test('a cut under an open checkout gives the month, and leaves the difference to return', async ({
  world,
  ana,
}) => {
  const { url } = await ana.checkout();
  await setPrices(world, '2037-01-31', '45.000');
  const { payment } = await drive(url, { action: 'approve' });
  expect(await ana.books()).toEqual({
    ...PAID,
    held: ['overcharged 4000'],
    inbox: inboxWith('ana: Vamos a devolverle $ 4.000'),
  });

  const heldPaymentId = `mp-${payment.id}-price-difference`;
  await world.stage.call('system', 'settleHeldPayment', {
    heldPaymentId,
    action: 'refund',
    note: 'Por el banco',
  });
  expect(await ana.books()).toMatchObject({ ledger: PAID.ledger, cover: PAID.cover, held: [] });
});

test('a debit that could not be repriced buys its month, and an admin sees each difference', async ({
  world,
  ana,
}) => {
  await ana.subscribe();
  await setPrices(world, '2037-02-01');
  await remind(world);
  world.faults.set({ mercadopago: { fault: '401', calls: 1000, only: 'PUT /preapproval' } });
  await world.moveTo('2037-03-31');
  expect(await ana.books()).toMatchObject({
    cover: 'active, due 2037-04-30',
    held: ['undercharged 11000'],
  });

  await setPrices(world, '2037-04-29', '45.000');
  await world.moveTo('2037-04-30');
  expect((await ana.books()).held).toEqual(['overcharged 4000', 'undercharged 11000']);
});
