import { Customer } from '@cobijo/dev/stage/customer';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect, vi } from 'vitest';
import { test } from '../support/payer';
import { recordsIn } from '../support/records';
import { drive } from '../support/sandbox';
import { privateStage } from '../support/stages';

const marksOf = async (stage: Stage) =>
  (await recordsIn(stage, collections.activity)).map(({ mark }) => mark).join();

async function isSignalled(stage: Stage, work: () => Promise<unknown>) {
  const before = await marksOf(stage);
  await work();
  return (await marksOf(stage)) !== before;
}

test("admins' screens are told of a change, and not of its repeat", async () => {
  const stage = privateStage();
  const ana = await Customer.declared(stage);
  const order = await ana.order();
  const report = () => ana.report(order, { bankReference: '990001' });
  expect(await isSignalled(stage, report)).toBe(true);
  expect(await isSignalled(stage, report)).toBe(false);
});

test('they are told of a card payment that enters review', async ({ world, ana }) => {
  const { url } = await ana.checkout();
  expect(await isSignalled(world.stage, () => drive(url, { action: 'review' }))).toBe(true);
  expect((await ana.member()).membership.inReview).toBe(true);
});

test('a job tells them when it has done something', async () => {
  const stage = privateStage();
  await Customer.covered(stage);
  const remind = () => runNamedJob(stage.on('2027-02-27').context('system'), 'reminders');
  expect(await isSignalled(stage, remind)).toBe(true);
  expect(await isSignalled(stage, remind)).toBe(false);
});

test('a change stands, and succeeds, when they cannot be told', async () => {
  const stage = privateStage();
  const ana = await Customer.declared(stage);
  const { db } = stage.services;
  const doc = db.doc.bind(db);
  vi.spyOn(db, 'doc').mockImplementation((path) => {
    if (path.startsWith(collections.activity.path)) throw new Error('unavailable');
    return doc(path);
  });
  expect(await isSignalled(stage, () => ana.pay())).toBe(false);
  expect(await ana.ledger()).toHaveLength(1);
});
