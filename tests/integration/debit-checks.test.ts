import { Customer } from '@cobijo/dev/stage/customer';
import { RECONCILIATION_PATH } from '@cobijo/domain/billing/cards/records';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { reconcile } from '@cobijo/functions/features/billing/cards/reconcile';
import { sweepChangedPayments } from '@cobijo/functions/features/billing/cards/sweep-changed-payments';
import { runJob } from '@cobijo/functions/platform/jobs/run-job';
import { expect } from 'vitest';
import { test } from '../support/payer';
import { recordsIn } from '../support/records';
import { drive, type PrivateSandbox } from '../support/sandbox';

const checkOn = (world: PrivateSandbox, day: string) => {
  world.stage.on(day);
  return runNamedJob(world.stage.context('system'), 'reconciliation');
};

test('a debit is left alone until the eve of its day, unless 1.0.0 left it due', async ({
  world,
  ana,
}) => {
  const id = await ana.subscribe();
  await world.moveTo();
  expect(await checkOn(world, '2037-02-10')).toMatchObject({ done: 0, failed: 0 });

  const path = collections.subscriptions.doc(id);
  const { lastInstalment, booked, ...asIn100 } = await world.stage.get(path);
  await world.stage.services.db.doc(path).set({ ...asIn100, syncDue: '2037-02-11' });
  expect(await checkOn(world, '2037-02-12')).toMatchObject({ done: 1, failed: 0 });
  expect(await checkOn(world, '2037-02-26')).toMatchObject({ done: 0, failed: 0 });
  expect(await checkOn(world, '2037-02-27')).toMatchObject({ done: 1, failed: 0 });
});

test('a cancellation goes first, then a new price, then a check that is older than both', async ({
  world,
  ana,
}) => {
  async function subscribe(planId: 'esencial' | 'plus') {
    const customer = await Customer.declared(world.stage);
    const { url } = await customer.call('startDebit', { planId, payerEmail: customer.email });
    return (await drive(url, { action: 'authorize' })).subscription.id;
  }
  const [checked, repriced] = [await subscribe('plus'), await subscribe('esencial')];
  const cancelled = await ana.subscribe();
  await world.moveTo();
  world.stage.on('2037-02-27');
  const prices = { from: '2037-02-28', esencial: '45.000', plus: '115.000', senior: '195.000' };
  await world.stage.call('system', 'setPrices', prices);
  await runNamedJob(world.stage.context('system'), 'reminders');
  world.faults.set({ mercadopago: { fault: '401', calls: 99 }, notifications: 'dropped' });
  await ana.call('stopDebit');
  world.faults.set({ mercadopago: null });

  const taken: string[] = [];
  const run = await runJob(world.stage.context('system'), 'reconciliation', (runner, context) =>
    reconcile(
      {
        sweep: (...all) => runner.sweep(...all),
        attempt: (...all) => runner.attempt(...all),
        hasTime: () => runner.hasTime(),
        drain: (task) =>
          runner.drain({
            ...task,
            process: (inJob, record) => (taken.push(record.id), task.process(inJob, record)),
          }),
      },
      context,
    ),
  );
  expect(run.failed).toBe(0);
  expect(taken).toEqual([cancelled, repriced, checked]);
});

test('a search for changed payments that runs out of time is carried on', async ({
  world,
  ana,
}) => {
  const { stage, records } = world;
  world.faults.set({ notifications: 'dropped' });
  const id = await ana.payByCard();
  const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
  const paid = records.payments.at(-1)!;
  for (let each = 1; each <= 150; each++) {
    const changes = { external_reference: null, date_last_updated: minutesAgo(300 + each) };
    records.payments.push({ ...paid, ...changes, metadata: {}, id: id + each });
  }
  await stage.services.db.doc(RECONCILIATION_PATH).set({ sweptUntil: minutesAgo(600) });

  async function sweepOnePage() {
    await sweepChangedPayments({ hasTime: () => false }, stage.context('system'));
    return (await recordsIn(stage, collections.notices)).map(({ resourceId }) => resourceId);
  }
  expect(await sweepOnePage()).toEqual([]);
  expect(await sweepOnePage()).toEqual([String(id)]);
});
