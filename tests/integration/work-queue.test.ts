import { Customer, review } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { requestRelative } from '@cobijo/dev/stage/family';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { runJob } from '@cobijo/functions/platform/jobs/run-job';
import { claimIfDue, settle } from '@cobijo/functions/platform/mail/outbox';
import { SendFailure } from '@cobijo/functions/platform/mail/send-failure';
import { expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { openRelease } from '../support/releases';
import { lettersTo, refundOf, settleRefund } from '../support/requests';
import { privateStage } from '../support/stages';

const run = (stage: Stage, job: JobName) => runNamedJob(stage.context('system'), job);

const queueOf = async (stage: Stage) =>
  (await recordsIn(stage, collections.work)).sort((a, b) => (a.rank < b.rank ? -1 : 1));

const linesOf = async (stage: Stage) =>
  (await queueOf(stage)).map(
    ({ title, subject, audience }) => `${title}: ${subject} (${audience})`,
  );

test('work enters and leaves with its record, for those who may do it', async () => {
  const stage = privateStage('2027-02-01');
  const ana = await Customer.covered(stage, { firstName: 'Ana', lastName: 'Paz' });
  const eva = await Customer.declared(stage, { firstName: 'Eva', lastName: 'Luna' });
  await new SampleReview(ana).decide('accept');
  expect(await linesOf(stage)).toEqual([]);

  await eva.report(await eva.order());
  const relativeId = await requestRelative(ana, { isTotallyDisabled: true });
  await addProducer(stage, { status: 'pending' });
  await ana.call('makeRequest', { kind: 'correction', detail: 'Tengo diabetes' });
  expect(await linesOf(stage)).toEqual([
    'Corrección de datos: Ana Paz (requests.handle)',
    'Alta de un familiar: Ana Paz (health.review)',
    'Transferencia por revisar: Eva Luna (money.manage)',
    'Productor por aprobar: Marta Quiroga (producers.manage)',
  ]);
  const queue = await queueOf(stage);
  expect(queue.map(({ dueOn }) => dueOn !== null)).toEqual([true, true, false, false]);
  expect(JSON.stringify(queue)).not.toMatch(/diabetes|disab|discap/i);

  await review(stage, queue[2]!.recordId, 'aprobada');
  await stage.call('system', 'approveRelative', { memberId: ana.uid, relativeId });
  const requestId = queue[0]!.recordId;
  await stage.call('system', 'closeRequest', { requestId, status: 'done', note: 'Corregido' });
  await eva.call('makeRequest', { kind: 'withdrawal' });
  expect(await linesOf(stage)).toEqual([
    'Pago por hacer: Eva Luna (money.manage)',
    'Productor por aprobar: Marta Quiroga (producers.manage)',
  ]);
  expect((await queueOf(stage))[0]?.dueOn).toBe((await refundOf(stage, eva)).dueOn);
  await settleRefund(stage, eva, 'paid');
  expect(await linesOf(stage)).toHaveLength(1);
  expect(await run(stage, 'work')).toMatchObject({ done: 0, failed: 0 });
});

test('a failing e-mail and a failing job wait until they work', async () => {
  const stage = privateStage();
  const context = stage.context('system');
  const admin = await addStaff(stage, ['owner']);
  await Customer.register(stage);
  const { id, to } = (await recordsIn(stage, collections.mail))[0]!;
  const leased = (await claimIfDue(context, id))!;
  await settle(context, leased, new SendFailure('No respondió.'));
  const fail = () => runJob(context, 'reminders', () => Promise.reject(new Error('broken')));
  await fail();
  await fail();
  const waiting = (await queueOf(stage)).map(({ kind, subject }) => [kind, subject]);
  expect(waiting).toEqual([
    ['mail', to],
    ['job', expect.any(String)],
  ]);

  await settle(context, leased, 'sent');
  await stage.call(admin, 'runJobNow', { job: 'reminders' });
  expect(await queueOf(stage)).toEqual([]);
  await run(stage, 'work');
  expect(await queueOf(stage)).toEqual([]);
});

test('what waited in release 1.0.0 joins by itself, and a stray row leaves', async () => {
  const stage = privateStage();
  await openRelease(stage, '1.0.0');
  const { db } = stage.services;
  await db
    .doc('work/transfer_gone')
    .set({ id: 'transfer_gone', kind: 'transfer', recordId: 'gone' });
  await db.doc('work/retired_a').set({ id: 'retired_a', kind: 'retired', recordId: 'a' });
  expect(await run(stage, 'work')).toMatchObject({ failed: 0 });

  const queue = await queueOf(stage);
  const waiting = [
    await recordsIn(stage, collections.transfers, { status: 'pendiente' }),
    await recordsIn(stage, collections.heldPayments, { status: 'open' }),
    await recordsIn(stage, collections.requests, { status: 'open' }),
    await recordsIn(stage, collections.producers, { status: 'pending' }),
  ].map((records: { id: string }[]) => records.map(({ id }) => id));
  expect(waiting.filter((ids) => ids.length === 0)).toEqual([]);
  const queued = queue.map(({ recordId }) => recordId);
  expect(queued).toEqual(expect.arrayContaining(waiting.flat()));
  expect(queued.filter((id) => id === 'gone' || id === 'a')).toEqual([]);
  expect(await run(stage, 'work')).toMatchObject({ done: 0, failed: 0 });
});

test('the morning e-mail goes once a day, and only to those who have something due', async () => {
  const stage = privateStage('2027-02-01');
  const [support, treasury] = [
    await addStaff(stage, ['support']),
    await addStaff(stage, ['treasury']),
  ];
  const queuedFor = async ({ email }: { email: string }) =>
    (await recordsIn(stage, collections.mail, { to: email, 'content.template': 'work-due' }))
      .length;
  const letters = () => lettersTo(stage, support.email, /work-due/);
  const ana = await Customer.covered(stage, { lastName: 'Quesnel' });
  await ana.report(await ana.order());
  // Due within 24 hours.
  await stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: ana.email });
  await run(stage, 'morning');
  expect(await queuedFor(support)).toBe(0);

  await run(stage.on('2027-02-02'), 'morning');
  const latecomer = await addStaff(stage, ['support']);
  await run(stage, 'morning');
  expect(await Promise.all([support, treasury, latecomer].map(queuedFor))).toEqual([1, 0, 0]);
  expect(await letters()).toMatchObject([
    { subject: 'Tiene 1 caso que vence hoy', facts: [{ rows: [['Para hoy', '1 solicitud']] }] },
  ]);
  expect(JSON.stringify(await letters())).not.toContain('Quesnel');

  // Yesterday's is no longer sent, and neither is one to someone who has left.
  await run(stage.on('2027-02-03'), 'morning');
  expect(await letters()).toMatchObject([{ subject: 'Tiene 1 caso vencido' }]);
  await stage.services.db.doc(collections.roles.doc(support.uid)).delete();
  expect(await letters()).toEqual([]);
});
