import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { takingsOf } from '@cobijo/domain/billing/journal/accounts';
import { HISTORY_MISSING } from '@cobijo/domain/billing/journal/closing';
import { addTotals, balancesAfter, movementIn } from '@cobijo/domain/billing/journal/totals';
import { FIGURES_PATH } from '@cobijo/domain/business/figures/records';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { finishClosings } from '@cobijo/functions/entry/closing/finish-closings';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { list } from '@cobijo/functions/platform/store';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { describe, expect } from 'vitest';
import { test } from '../support/payer';
import { recordsIn } from '../support/records';
import { releasedStage } from '../support/released-stage';
import { refundOf, settleRefund } from '../support/requests';
import { drive, type PrivateSandbox } from '../support/sandbox';
import { privateStage, removeProject } from '../support/stages';

const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);
const close = (stage: Stage, month: string) => stage.call('system', 'closeMonth', { month });
const shardsOf = (stage: Stage) => recordsIn(stage, collections.accountTotals);
const balancesOf = async (stage: Stage) => balancesAfter(await shardsOf(stage), '2099-12');
const findingsIn = async (stage: Stage, repair = false) =>
  (await verifyBooks(stage.context('system'), { repair })).findings;

/** A producer at 10 %, and their client. */
async function clientIn(stage: Stage) {
  const producer = await addProducer(stage);
  const client = await Customer.declared(stage, { producerDni: producer.dni });
  /** Takings as the home page reads them and commission as the producer does, in pesos. */
  async function figures(month: string) {
    const lines = await list(stage.services, queries.commissionLinesIn(producer.uid, month), 50);
    const takings = takingsOf(movementIn(await shardsOf(stage), month));
    return [takings / 100, sum(lines.map(({ commission }) => commission)) / 100];
  }
  return Object.assign(client, { producer, figures });
}

async function payByCard(world: PrivateSandbox, client: Customer, choice = {}) {
  const { url } = await client.call('startCheckout', { orderId: (await client.order(choice)).id });
  const { id } = (await drive(url, { action: 'approve' })).payment;
  return (action: string, body = {}) => world.post(`/payments/${id}/${action}`, body);
}

describe('a payment counts once', () => {
  test.for([false, true])(
    'when it is undone and approved again in January (December closed: %s)',
    async (isClosed) => {
      const stage = privateStage('2036-12-20');
      const client = await clientIn(stage);
      const transferId = await client.pay();
      stage.on('2037-01-05');
      if (isClosed) await close(stage, '2036-12');
      await review(stage, transferId, 'pendiente');
      await review(stage, transferId, 'aprobada', { paidOn: '2036-12-20' });
      expect(await client.figures('2036-12')).toEqual([49_000, 4900]);
      expect(await client.figures('2037-01')).toEqual([0, 0]);
      expect((await balancesOf(stage)).bank).toBe(4_900_000);
      expect(await findingsIn(stage)).toEqual([]);
    },
  );

  test('when it is undone, held on its second approval and then credited', async () => {
    const stage = privateStage('2036-12-20');
    const client = await clientIn(stage);
    const transferId = await client.pay();
    await review(stage, transferId, 'rechazada');
    await client.order({ billing: 'annual' });
    await review(stage, transferId, 'aprobada');
    expect(await balancesOf(stage)).toEqual({ bank: 4_900_000, held: -4_900_000 });

    const [hold] = await recordsIn(stage, collections.heldPayments);
    const credit = { heldPaymentId: hold!.id, action: 'credit', note: 'Es su cuota' };
    await stage.call('system', 'settleHeldPayment', credit);
    expect(await balancesOf(stage)).toEqual({
      bank: 4_900_000,
      premiums: -4_900_000,
      commissions: 490_000,
      'producers-owed': -490_000,
    });
    expect(await findingsIn(stage)).toEqual([]);
  });

  test('when its chargeback is won', async ({ world }) => {
    const { stage } = world;
    const client = await clientIn(stage);
    const happen = await payByCard(world, client);
    stage.on('2037-02-10');
    await happen('chargeback');
    expect(await client.figures('2037-02')).toEqual([-49_000, -4900]);
    stage.on('2037-02-20');
    await happen('win-chargeback');
    expect(await client.figures('2037-01')).toEqual([49_000, 4900]);
    expect(await client.figures('2037-02')).toEqual([0, 0]);
    expect(await balancesOf(stage)).toMatchObject({ mercadopago: 4_655_000, fees: 245_000 });
    expect(await findingsIn(stage)).toEqual([]);
  });
});

test('takings fall by the $ 400.000 that Mercado Pago refunds, even after an erasure', async ({
  world,
}) => {
  const { stage } = world;
  const client = await clientIn(stage);
  const happen = await payByCard(world, client, { billing: 'annual' });
  await happen('refund-part', { amount: 400_000 });
  expect(await client.figures('2037-01')).toEqual([129_200, 12_920]);
  expect(await balancesOf(stage)).toMatchObject({ mercadopago: 12_274_000, fees: 646_000 });

  const [hold] = await recordsIn(stage, collections.heldPayments);
  const dismissal = { heldPaymentId: hold!.id, action: 'dismiss', note: 'Ya se devolvió' };
  await stage.call('system', 'settleHeldPayment', dismissal);
  stage.on('2038-07-01');
  const { id: requestId } = await client.call('makeRequest', { kind: 'deletion' });
  await stage.call('system', 'eraseMember', { requestId });
  await happen('chargeback');
  const entries = await recordsIn(stage, collections.journal);
  const lines = await recordsIn(stage, collections.commissions(client.producer.uid));
  const names = [...entries.map(({ name }) => name), ...lines.map((line) => line.holderName)];
  expect(new Set(names)).toEqual(new Set(['Cuenta eliminada']));
  expect(await client.figures('2038-07')).toEqual([-129_200, -12_920]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('takings and commission follow what is kept of an annual plan cancelled that day', async () => {
  const stage = privateStage('2035-12-27');
  const client = await clientIn(stage);
  await client.pay({ billing: 'annual' });
  await client.call('makeRequest', { kind: 'cancellation' });
  expect((await refundOf(stage, client)).refund?.amount).toBe(52_199_019);
  expect(await client.figures('2035-12')).toEqual([7209.81, 720.98]);
  const shown = await stage.call(client.producer, 'listClientPayments', { memberId: client.uid });
  expect(shown.map(({ amount, commission }) => [amount, commission])).toEqual([
    [-52_199_019, -5_219_902],
    [52_920_000, 5_292_000],
  ]);
  expect(await balancesOf(stage)).toMatchObject({ bank: 52_920_000, 'refunds-owed': -52_199_019 });

  stage.on('2036-01-03');
  await settleRefund(stage, client, 'paid');
  expect(await client.figures('2036-01')).toEqual([0, 0]);
  expect(await balancesOf(stage)).toEqual({
    bank: 720_981,
    premiums: -52_920_000,
    refunds: 52_199_019,
    commissions: 72_098,
    'producers-owed': -72_098,
  });
  expect(await findingsIn(stage)).toEqual([]);
});

test('a payment approved after its month closed is booked in the open one, as late', async () => {
  const stage = privateStage('2036-12-30');
  const client = await clientIn(stage);
  const transferId = await client.report(await client.order());
  stage.on('2037-01-04');
  expect(await stage.call('system', 'previewClosing', { month: '2036-12' })).toEqual({
    months: ['2036-12'],
    problem: null,
    unsettled: [{ kind: 'transfers', count: 1, amount: null, isPartial: false }],
    remittances: { months: [{ month: '2036-12', amount: 0, isSample: true }], isFirst: true },
  });
  await close(stage, '2036-12');
  await review(stage, transferId, 'aprobada', { paidOn: '2036-12-30' });
  expect(await client.figures('2036-12')).toEqual([0, 0]);
  expect(await client.figures('2037-01')).toEqual([49_000, 4900]);
  expect(await recordsIn(stage, collections.journal, { kind: 'premium' })).toMatchObject([
    { day: '2036-12-30', month: '2037-01', belongsTo: '2036-12', isLate: true },
  ]);
  expect(await recordsIn(stage, collections.commissions(client.producer.uid))).toMatchObject([
    { lateFrom: '2036-12-30' },
  ]);
});

test("a claim's entry has its number, and nothing of its member", async () => {
  const stage = privateStage('2037-01-10');
  const customer = await Customer.covered(stage);
  stage.on('2037-01-20');
  const claim = await SampleClaim.report(customer, { benefit: 'fracture' });
  await claim.accept(1_000_000);
  await claim.pay();
  expect(await recordsIn(stage, collections.journal, { kind: 'claim-paid' })).toMatchObject([
    { reference: (await claim.read()).number, memberId: null, name: null, planId: null },
  ]);
  expect(await balancesOf(stage)).toMatchObject({ bank: 3_900_000, claims: 1_000_000 });
});

describe('closing', () => {
  test('takes only a month that has ended, with the earlier ones, once', async () => {
    const stage = privateStage('2036-10-15');
    await Customer.covered(stage);
    stage.on('2036-12-31');
    await expect(close(stage, '2036-12')).rejects.toThrow('Se puede cerrar desde el 01/01/2037');
    await expect(close(stage, '2036-13')).rejects.toMatchObject({
      fields: { month: 'Indique el mes como AAAA-MM' },
    });
    const both = await Promise.all([close(stage, '2036-11'), close(stage, '2036-11')]);
    expect(both.flatMap(({ closed }) => closed)).toEqual(['2036-10', '2036-11']);
    expect(await close(stage, '2036-10')).toEqual({ closed: [], isFinished: true });
    const { totals } = await stage.get(collections.closedMonths.doc('2036-10'));
    expect(takingsOf(totals.byMethod.transfer)).toBe(4_900_000);
    expect(takingsOf(totals.byPlan.esencial)).toBe(4_900_000);
  });

  test('freezes all that is in the month, however payments race it', async () => {
    const stage = privateStage('2036-12-30');
    const reports = await Promise.all(
      [1, 2, 3, 4].map(async () => {
        const customer = await Customer.declared(stage);
        return customer.report(await customer.order());
      }),
    );
    stage.on('2037-01-01');
    const approve = (id: string) => review(stage, id, 'aprobada', { paidOn: '2036-12-30' });
    await approve(reports[0]!);
    await Promise.all([...reports.slice(1).map(approve), close(stage, '2036-12')]);
    const { totals } = await stage.get(collections.closedMonths.doc('2036-12'));
    const premiums = await recordsIn(stage, collections.journal, { kind: 'premium' });
    expect(premiums).toHaveLength(4);
    expect(premiums.filter(({ month }) => month === '2036-12')).toHaveLength(totals.entries);
    const shards = await recordsIn(stage, collections.monthTotals, { month: '2036-12' });
    expect(addTotals(shards)).toEqual(totals);
  });

  test('takes up its steps where they stopped, oldest month first', async () => {
    const stage = privateStage('2037-01-01');
    const months = ['2036-11', '2036-12'];
    for (const month of months) await close(stage, month);
    for (const month of months)
      await stage.services.db
        .doc(collections.closedMonths.doc(month))
        .update({ isFinished: false });
    const ran: string[] = [];
    const steps = ['first', 'second'].map((name) => ({
      name,
      // The second step runs out of time once.
      run: (_, { month }) => Promise.resolve(ran.push(`${month} ${name}`) !== 2),
    }));
    const finish = () => finishClosings(stage.context('system'), () => true, steps);
    expect([await finish(), await finish(), await finish()]).toEqual([false, true, true]);
    expect(ran.join()).toBe(
      '2036-11 first,2036-11 second,2036-11 second,2036-12 first,2036-12 second',
    );
  });
});

test('verify rebuilds a total, and leaves a changed or lost entry to a person', async () => {
  const stage = privateStage('2036-12-20');
  const client = await clientIn(stage);
  await client.pay();
  const { db } = stage.services;
  const before = await balancesOf(stage);
  for (const { path } of [
    collections.accountTotals,
    collections.monthTotals,
    collections.producerTotals,
  ])
    await db.recursiveDelete(db.collection(path));
  expect((await findingsIn(stage, true)).map(({ remedy }) => remedy)).toEqual(
    Array(3).fill('repaired'),
  );
  expect(await balancesOf(stage)).toEqual(before);

  await close(stage.on('2037-01-01'), '2036-12');
  const [{ id }] = await client.ledger();
  await db.doc(collections.journal.doc(id)).delete();
  const findings = await findingsIn(stage, true);
  expect(findings.filter(({ remedy }) => remedy !== 'needs a person')).toEqual([]);
  expect(findings.map(({ path }) => path)).toEqual(
    expect.arrayContaining([`journalSources/${id}`, 'closedMonths/2036-12']),
  );
});

test('release 1.0.0 gets its journal from verify, and no month closes before', async () => {
  const stage = await releasedStage('1.0.0');
  const ledger = await recordsIn(stage, collections.ledger);
  const firstMonth = ledger.map(({ paidOn }) => paidOn.slice(0, 7)).sort()[0]!;
  await expect(close(stage, firstMonth)).rejects.toThrow(HISTORY_MISSING);
  const treasurer = await addStaff(stage, ['treasury']);
  async function reports() {
    await stage.call(treasurer, 'recountFigures');
    const route = fileRoutes.journal(firstMonth, 'csv');
    const { fileName } = await findDownload(stage.context(treasurer), route);
    return [fileName, (await stage.get(FIGURES_PATH)).lacksHistory];
  }
  expect(await reports()).toEqual([`libro-diario-${firstMonth}-incompleto.csv`, true]);

  expect((await findingsIn(stage, true)).filter(({ remedy }) => remedy !== 'repaired')).toEqual([]);
  expect(await findingsIn(stage)).toEqual([]);
  expect(await reports()).toEqual([`libro-diario-${firstMonth}-provisorio.csv`, false]);
  expect(await recordsIn(stage, collections.ledger)).toEqual(ledger);
  const entries = await recordsIn(stage, collections.journal);
  expect(entries.filter(({ isMigrated, isLate }) => !isMigrated || isLate)).toEqual([]);
  for (const { id, kind, paidOn, amount } of ledger.filter((each) => each.kind === 'payment'))
    expect(
      entries.find((each) => each.id === id),
      `${kind} ${id}`,
    ).toMatchObject({
      day: paidOn,
      lines: expect.arrayContaining([{ account: 'premiums', amount: 0 - amount }]),
    });

  const balances = await balancesOf(stage);
  const tasks = await recordsIn(stage, collections.requests, { kind: 'refund' });
  const refunds = sum(
    tasks.map(({ status, refund }) => refund!.settled + (status === 'open' ? refund!.amount : 0)),
  );
  const held = await recordsIn(stage, collections.heldPayments, {
    status: 'open',
    isCredited: false,
  });
  expect(takingsOf(balances)).toBe(sum(ledger.map(({ amount }) => amount)) - refunds);
  expect(0 - (balances.held ?? 0)).toBe(
    sum(held.filter(({ reason }) => reason !== 'chargeback').map(({ amount }) => amount)),
  );
  expect(balances.differences).toBeUndefined();
  expect((await close(stage, firstMonth)).closed).toContain(firstMonth);
  await removeProject(stage);
});
