import { Customer, review } from '@cobijo/dev/stage/customer';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { beforeEach, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();

beforeEach(() => {
  stage.on('2027-01-31');
});

test('the server sets the price, whatever the call says', async () => {
  const customer = await Customer.declared(stage);
  const order = await customer.call('placeOrder', {
    planId: 'plus',
    billing: 'annual',
    total: 1,
    memberId: 'other',
  });
  expect(order).toMatchObject({
    total: pesos(1_242_000),
    memberId: customer.uid,
    lastDay: '2027-02-07',
  });
  await expect(customer.call('placeOrder', { planId: 'plus', billing: 'test' })).rejects.toThrow(
    'Duración del plan no válida',
  );
});

test('a double click gives one order, and another choice replaces it', async () => {
  const customer = await Customer.declared(stage);
  const [first, second] = await Promise.all([customer.order(), customer.order()]);
  expect(second.id).toBe(first.id);

  const annual = await customer.order({ billing: 'annual' });
  expect(
    await recordsIn(stage, collections.orders, { memberId: customer.uid, status: 'open' }),
  ).toMatchObject([{ id: annual.id }]);
  await expect(customer.report(first)).rejects.toThrow('La orden venció o cambió su importe');
});

test('asking again for an expired order renews it', async () => {
  const customer = await Customer.declared(stage);
  const order = await customer.order();
  stage.on('2027-02-08');
  expect(await customer.order()).toMatchObject({ id: order.id, lastDay: '2027-02-15' });
});

test('a transfer made after its order expired counts while the amount is the same', async () => {
  const customer = await Customer.declared(stage);
  const order = await customer.order();
  stage.on('2027-02-10');
  const transferId = await customer.report(order, { paidOn: '2027-02-08' });
  await review(stage, transferId, 'aprobada', { paidOn: '2027-02-09' });
  expect(await customer.standing()).toMatchObject({ state: 'active', since: '2027-02-09' });

  const renewal = await customer.order();
  stage.on('2027-04-09');
  await expect(customer.report(renewal)).rejects.toThrow('La orden venció');
});

test('the order under review cannot be replaced', async () => {
  const customer = await Customer.declared(stage);
  await customer.report(await customer.order());
  await expect(customer.order({ planId: 'plus' })).rejects.toThrow('Tiene un pago en revisión');
});

test('age is checked at entry and at a change of plan, not at a plain renewal', async () => {
  const customer = await Customer.declared(stage, { birthDate: '1962-02-10' });
  await expect(customer.order({ planId: 'senior' })).rejects.toThrow(
    'Con 64 años le corresponde Salud Esencial o Salud Plus',
  );
  await customer.pay();

  stage.on('2027-02-20');
  await expect(customer.order({ planId: 'plus' })).rejects.toThrow(
    'Con 65 años le corresponde Salud Senior',
  );
  await customer.pay();
  expect((await customer.member()).membership.term?.chargeDate).toBe('2027-03-31');
});

test('correcting the birth date withdraws an order that was priced for another age', async () => {
  const customer = await Customer.declared(stage);
  const order = await customer.order();
  await customer.call('saveProfile', { ...customer.registration, birthDate: '1956-06-01' });
  await customer.declare();
  for (const paidOn of ['2027-01-31', '2027-01-30']) {
    await expect(customer.report(order, { paidOn })).rejects.toThrow(
      /La orden venció|Salud Senior/,
    );
  }
});
