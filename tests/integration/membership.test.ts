import { Customer, review } from '@cobijo/dev/stage/customer';
import { reminderOn } from '@cobijo/domain/cover/terms/reminders';
import { pesos } from '@cobijo/domain/shared/money';
import { businessDay } from '@cobijo/functions/platform/clock';
import { beforeEach, describe, expect, test } from 'vitest';
import { privateStage } from '../support/stages';

const stage = privateStage();
const chargeDateOf = async (customer) => (await customer.member()).membership.term.chargeDate;

beforeEach(() => {
  stage.on('2027-01-31');
});

test('an active member stays active while a renewal waits, and if it is rejected', async () => {
  const customer = await Customer.covered(stage);
  stage.on('2027-02-20');
  const transferId = await customer.report(await customer.order());
  expect((await customer.member()).membership).toMatchObject({ state: 'active', inReview: true });

  await review(stage, transferId, 'rechazada');
  expect((await customer.member()).membership).toMatchObject({ state: 'active', inReview: false });
});

test('a renewal adds one period, when approved and not when reported, and the 31st survives', async () => {
  const customer = await Customer.covered(stage);
  const transferId = await customer.report(await customer.order());
  expect(await chargeDateOf(customer)).toBe('2027-02-28');
  await review(stage, transferId, 'aprobada');
  expect(await chargeDateOf(customer)).toBe('2027-03-31');
  await customer.pay();
  expect(await chargeDateOf(customer)).toBe('2027-04-30');
});

test('22:30 in Buenos Aires is still that day, though UTC has moved on', async () => {
  expect(await businessDay(stage.services, new Date('2027-02-01T01:30:00Z'))).toBe('2027-01-31');
});

test('a suspended member pays all arrears and is covered from the next day', async () => {
  const customer = await Customer.covered(stage);
  stage.on('2027-04-10');
  expect((await customer.order({ planId: 'plus' })).total).toBe(pesos(98_000));
  await customer.pay();

  expect(await customer.standing()).toMatchObject({ state: 'suspended', resumesOn: '2027-04-11' });
  expect(await customer.standing('2027-04-11')).toMatchObject({
    state: 'active',
    term: { chargeDate: '2027-04-30' },
  });
});

test('a transfer made in grace and approved during suspension leaves no gap', async () => {
  const customer = await Customer.covered(stage);
  stage.on('2027-03-29');
  const transferId = await customer.report(await customer.order());
  await review(stage.on('2027-04-05'), transferId, 'aprobada');
  expect((await customer.member()).membership.covered).toEqual([
    { from: '2027-01-31', through: '2027-04-30' },
  ]);
});

test('a transfer made on the last day of grace can be reported after the debt has grown', async () => {
  const customer = await Customer.covered(stage);
  stage.on('2027-04-02');
  const order = await customer.order();
  const report = { bankReference: '410021', amount: '49.000' };
  await expect(customer.report(order, { ...report, paidOn: '2027-03-31' })).rejects.toThrow(
    'El monto no coincide',
  );

  const transferId = await customer.report(order, { ...report, paidOn: '2027-03-30' });
  expect(await customer.report(order, { ...report, paidOn: '2027-03-30' })).toBe(transferId);
  await review(stage, transferId, 'aprobada');
  expect((await customer.member()).membership.covered).toEqual([
    { from: '2027-01-31', through: '2027-04-30' },
  ]);
});

test('an approval that is undone and given again never counts twice for the days in between', async () => {
  const customer = await Customer.covered(stage);
  const renewal = await customer.pay();
  stage.on('2027-05-10');
  await review(stage, renewal, 'pendiente');
  await review(stage, renewal, 'aprobada');
  expect((await customer.member()).membership.covered).toEqual([
    { from: '2027-01-31', through: '2027-04-30' },
  ]);
});

test('a lapsed member enters anew, with a new declaration and policy number', async () => {
  const customer = await Customer.covered(stage);
  stage.on('2027-05-31');
  await expect(customer.order()).rejects.toThrow('Suba su declaración jurada');
  await customer.declare();
  await customer.pay();

  const { terms } = await customer.member();
  expect(terms.map(({ anchor }) => anchor)).toEqual(['2027-01-31', '2027-05-31']);
  expect(new Set(terms.map(({ policyNumber }) => policyNumber)).size).toBe(2);
});

describe('ending a term', () => {
  const end = ({ uid }, reason, day) =>
    stage.call('system', 'endTerm', { memberId: uid, reason, day, note: 'A pedido' });

  test('by cancellation takes effect on the 1st of the next month', async () => {
    const customer = await Customer.covered(stage, {}, { billing: 'annual' });
    stage.on('2027-03-10');
    expect(await end(customer, 'cancellation', '2027-03-10')).toEqual({ endsOn: '2027-04-01' });

    expect((await customer.standing('2027-03-31')).state).toBe('active');
    expect((await customer.standing('2027-04-01')).state).toBe('ended');
    await expect(customer.order()).rejects.toThrow('no tiene nada para pagar');
  });

  test('again can bring the day forward, never put it back', async () => {
    const customer = await Customer.covered(stage);
    stage.on('2027-02-10');
    await end(customer, 'renunciation', '2027-02-15');
    expect(await end(customer, 'cancellation', '2027-02-10')).toEqual({ endsOn: '2027-02-15' });
    await end(customer, 'fraud', '2027-02-05');
    expect((await customer.member()).membership.covered).toEqual([
      { from: '2027-01-31', through: '2027-02-04' },
    ]);
  });

  test('leaves a transfer that was waiting for an admin to settle', async () => {
    const customer = await Customer.covered(stage);
    stage.on('2027-02-20');
    const transferId = await customer.report(await customer.order());
    await end(customer, 'death', '2027-02-20');

    expect(await review(stage, transferId, 'aprobada')).toEqual({ holdReason: 'order-replaced' });
    expect((await customer.standing()).state).toBe('ended');
  });

  test('survives undoing the first approval to correct its day', async () => {
    const customer = await Customer.declared(stage);
    const transferId = await customer.pay();
    stage.on('2027-02-05');
    await end(customer, 'cancellation', '2027-02-05');
    await review(stage, transferId, 'pendiente');
    await review(stage, transferId, 'aprobada', { paidOn: '2027-02-02' });
    expect(await customer.standing()).toMatchObject({
      state: 'active',
      coveredThrough: '2027-02-28',
    });
  });

  test('stops reminders even when its day is beyond the paid time, and its day is bounded', async () => {
    const customer = await Customer.covered(stage);
    await expect(end(customer, 'death', '2026-01-31')).rejects.toThrow('no puede ser anterior');
    await expect(end(customer, 'death', '2062-01-31')).rejects.toThrow('no puede ser futura');
    await expect(end(customer, 'renunciation', '2027-09-01')).rejects.toThrow('a más tardar');
    stage.on('2027-05-10');
    await end(customer, 'renunciation', '2027-06-01');
    expect(reminderOn(await customer.member(), '2027-05-27')).toBeNull();
    expect((await customer.standing('2027-05-31')).state).toBe('lapsed');
  });

  test('for fraud is not erased by undoing the payment', async () => {
    const customer = await Customer.declared(stage);
    const transferId = await customer.pay();
    await end(customer, 'fraud', '2027-01-31');
    await review(stage, transferId, 'rechazada');
    await expect(customer.order()).rejects.toThrow('Suba su declaración jurada');
  });

  test('needs a term and an admin', async () => {
    const customer = await Customer.declared(stage);
    await expect(end(customer, 'death', '2027-01-31')).rejects.toThrow(
      'no tiene una póliza vigente',
    );
    await expect(customer.call('endTerm', { memberId: customer.uid })).rejects.toMatchObject({
      code: 'forbidden',
    });
  });
});
