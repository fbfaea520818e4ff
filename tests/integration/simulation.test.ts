import { handIn, takeCash } from '@cobijo/dev/stage/producer-pay';
import { collections } from '@cobijo/domain/registry/collections';
import { expect, onTestFinished, test } from 'vitest';
import { recordsIn } from '../support/records';
import { checkJournal } from '../support/simulation/check-journal';
import { closeMonth } from '../support/simulation/closing-steps';
import { monthsAfter } from '../support/simulation/model-cover';
import { openWorld } from '../support/simulation/open-world';
import { PRODUCER_STEPS } from '../support/simulation/producer-steps';
import { simulate } from '../support/simulation/simulate';

// It throws at the first broken rule, with the seed and every step.
test('random purchases under random faults leave the books right', async () => {
  const tally = await simulate(1, 100);

  // A product that refused everything would break no rule.
  expect(Object.keys(tally)).toContainEqual(expect.stringMatching(/^entry: /));
});

test("the simulation notices a centavo too many, a closed month's change and a second payment", async () => {
  const world = await openWorld(1);
  const { model, producer, sandbox } = world;
  const { stage } = sandbox;
  onTestFinished(async () => {
    world.oldSite.close();
    await sandbox.close();
  });
  const { customer } = world.buyers[0];
  const memberId = customer.uid;
  await customer.order();
  const { amount, paidOn, paymentId } = await takeCash(stage, producer, memberId);
  model.till.push({ memberId, amount, days: [paidOn], isWithProducer: true });
  model.handIns.set(await handIn(stage, producer, String(amount / 100)), {
    amount,
    channel: 'cash',
  });
  const month = paidOn.slice(0, 7);
  await sandbox.moveTo(monthsAfter(paidOn, 1));
  await closeMonth(world, month);
  const payProducer = async () => (await PRODUCER_STEPS['pay a producer']!.plan(world))!.run();
  await payProducer();
  await checkJournal(world);

  /** Changes a record behind the product's back for as long as `check` runs. */
  async function tampering(
    path: string,
    fields: object,
    check: () => Promise<unknown> = () => checkJournal(world),
  ) {
    const doc = stage.services.db.doc(path);
    const before = (await doc.get()).data()!;
    await doc.update(fields);
    await check().finally(() => doc.set(before));
  }

  const [settlement] = await recordsIn(stage, collections.journal, { kind: 'settlement' });
  for (const account of ['bank', 'mercadopago', 'till', 'producer-cash'])
    await expect(
      tampering(collections.journal.doc(settlement!.id), { lines: [{ account, amount: 1 }] }),
    ).rejects.toThrow(`${account} has `);

  for (const [path, fields] of [
    [collections.journal.doc(paymentId), { producerName: 'Otra' }],
    [collections.settlements.doc(month), { net: 1 }],
    [collections.movementMonths.doc(month), { 'totals.opening.covered': 9 }],
    [collections.producerStatements(producer.id).doc(month), { toPay: 1 }],
  ] as const)
    await expect(tampering(path, fields), path).rejects.toThrow(`closed month ${month} changed`);

  const [payout] = await recordsIn(stage, collections.payouts, { status: 'paid' });
  const path = collections.payouts.doc(payout!.id);
  await expect(tampering(path, { amount: 1 })).rejects.toThrow('left the bank for another sum');
  await expect(tampering(path, { status: 'due', payment: null }, payProducer)).rejects.toThrow(
    'was paid out twice',
  );
});
