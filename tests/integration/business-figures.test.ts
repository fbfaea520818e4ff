import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { COUNT_PATH, FIGURES_PATH } from '@cobijo/domain/business/figures/records';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { advanceCount, openCount } from '@cobijo/functions/features/business/figures/count-figures';
import { MEMBERS_PER_PAGE } from '@cobijo/functions/features/business/figures/count-page';
import { expect, test, vi } from 'vitest';
import { recordsIn } from '../support/records';
import { settleRefund, tokenMailedTo } from '../support/requests';
import { privateStage } from '../support/stages';

const monthIn = (figures, month: string) => figures.months.find((each) => each.month === month);

test("the figures follow the members, the journal and the insurer's movements", async () => {
  const stage = privateStage('2027-01-10');
  const treasurer = await addStaff(stage, ['treasury']);
  const producer = await addProducer(stage);
  const claimant = await Customer.covered(
    stage,
    { producerDni: producer.dni },
    { billing: 'annual' },
  );
  const [leaver, byMail] = [await Customer.covered(stage), await Customer.covered(stage)];
  await Customer.covered(stage);
  const undecided = await Customer.declared(stage);
  const claim = await SampleClaim.report(claimant, { benefit: 'fracture', eventOn: stage.today });
  await claim.accept();
  await claim.pay();

  stage.on('2027-01-25');
  const unreviewed = await undecided.report(await undecided.order());
  const { id: requestId } = await leaver.call('makeRequest', { kind: 'cancellation' });
  const byOwner = { requestId, reason: 'price' };
  await expect(undecided.call('giveLeavingReason', byOwner)).rejects.toThrow('No encontramos');
  await expect(
    leaver.call('giveLeavingReason', { requestId, reason: 'Diabetes' }),
  ).rejects.toMatchObject({ code: 'invalid' });
  await leaver.call('giveLeavingReason', byOwner);
  await stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: byMail.email });
  const byLink = { token: await tokenMailedTo(stage, byMail.email), reason: 'moved' };
  await expect(stage.call('visitor', 'giveLeavingReasonByLink', byLink)).rejects.toThrow(
    'baja confirmada',
  );
  await stage.call('visitor', 'answerRequestLink', { token: byLink.token, answer: 'confirm' });
  await stage.call('visitor', 'giveLeavingReasonByLink', byLink);
  const refunded = (await recordsIn(stage, collections.requests, { kind: 'refund' })).map(
    ({ refund }) => refund!.amount,
  );

  stage.on('2027-02-15');
  expect(await runNamedJob(stage.context('system'), 'figures')).toMatchObject({
    done: 1,
    failed: 0,
  });
  const figures = await stage.get(FIGURES_PATH);
  const [payout] = await recordsIn(stage, collections.payouts, { status: 'paid' });
  expect(monthIn(figures, '2027-01')).toMatchObject({
    entries: { purchase: 4 },
    recurring: { holders: 4, amount: pesos(44_100 + 3 * 49_000) },
    premiums: pesos(529_200 + 3 * 49_000) - refunded.reduce((sum, each) => sum + each, 0),
    claims: payout!.amount,
  });
  // A sign-up is stamped with the real time, so its month depends on when this runs.
  expect(figures.months.map(({ buyers }) => buyers)).toContainEqual({
    registered: 5,
    declared: 5,
    paid: 4,
  });
  expect(monthIn(figures, '2027-02')).toMatchObject({
    endings: { cancellation: 2 },
    reasons: { price: 1, moved: 1 },
    recurring: { holders: 2, amount: pesos(44_100 + 49_000) },
  });
  expect(figures).toMatchObject({
    lacksHistory: false,
    arrears: { 'early-grace': { holders: 1, amount: pesos(49_000) } },
    topProducers: [{ id: producer.uid, policies: 1, premiums: pesos(529_200) }],
  });
  expect(await runNamedJob(stage.context('system'), 'figures')).toMatchObject({ done: 0 });

  // An entry of a closed month that is learnt of late, and an ending whose member is then erased.
  await stage.call(treasurer, 'closeMonth', { month: '2027-01' });
  await review(stage, unreviewed, 'aprobada');
  stage.on('2027-02-20');
  const erased = await stage.call('system', 'fileRequest', {
    kind: 'deletion',
    memberKey: leaver.email,
    requestedOn: stage.today,
    note: 'Por teléfono',
  });
  await settleRefund(stage, leaver, 'paid');
  await stage.call('system', 'eraseMember', { requestId: erased.id });
  expect(await stage.call(treasurer, 'recountFigures')).toEqual({ isDone: true });
  const open = await stage.get(FIGURES_PATH);
  expect(monthIn(open, '2027-01').entries).toEqual({ purchase: 4 });
  expect(monthIn(open, '2027-02')).toMatchObject({
    entries: { purchase: 1 },
    endings: { cancellation: 2 },
  });

  await stage.on('2027-03-01').call(treasurer, 'closeMonth', { month: '2027-02' });
  const { counts } = (await stage.get(collections.movementMonths.doc('2027-02'))).totals;
  expect(counts.map(({ cause, count }) => [cause, count]).sort()).toEqual([
    ['cancellation', 2],
    ['purchase', 1],
  ]);
});

test('a count goes on where it stopped, adds no page twice and leaves out a broken record', async () => {
  const stage = privateStage('2027-01-10');
  const member = await (await Customer.covered(stage)).member();
  const { db } = stage.services;
  const batch = db.batch();
  for (let at = 0; at < MEMBERS_PER_PAGE + 20; at++)
    batch.set(db.doc(collections.members.doc(`copy-${at}`)), { ...member, id: `copy-${at}` });
  await batch.set(db.doc(collections.members.doc('zz-broken')), { id: 'zz-broken' }).commit();
  await db.doc(BOOKS_STATE_PATH).set({ closedThrough: null, history: 'missing' });
  const context = stage.context('system');

  await openCount(context);
  expect(
    await Promise.all([advanceCount(context, vi.fn()), advanceCount(context, vi.fn())]),
  ).toContain('more');
  const { failures } = await runNamedJob(context, 'figures');

  expect(failures.map(({ recordId }) => recordId)).toEqual(['zz-broken']);
  const figures = await stage.get(FIGURES_PATH);
  expect(figures).toMatchObject({ skipped: 1, lacksHistory: true });
  expect(monthIn(figures, '2027-01').entries).toEqual({ purchase: MEMBERS_PER_PAGE + 21 });
  await expect(stage.get(COUNT_PATH)).rejects.toThrow('Nothing at');
});
