import { randomUUID } from 'node:crypto';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { requestRelative, sampleSignedForm } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { oldRow, oldTransfer } from '@cobijo/domain/testing/import-rows';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { expect } from 'vitest';
import { PNG } from '../support/files';
import { importInto } from '../support/import';
import { test } from '../support/payer';
import { findingsIn } from '../support/payouts';
import { auditedActions, documentsWith, filesUnder, recordsIn } from '../support/records';
import { releasedStage } from '../support/released-stage';
import { lettersTo, refundOf, settleRefund } from '../support/requests';
import { privateStage, removeProject } from '../support/stages';

const runJob = (stage: Stage) => runNamedJob(stage.context('system'), 'underwriting');
const kindsOf = async (entry: SampleReview) => (await entry.saved()).steps.map(({ kind }) => kind);

const queueOf = async (stage: Stage) =>
  (await recordsIn(stage, collections.work, { kind: 'entry' }))
    .map(({ title, dueOn, audience }) => `${title} ${dueOn} ${audience}`)
    .sort();

const lettersOf = async ({ stage, email }: Customer) =>
  JSON.stringify(await lettersTo(stage, email, /entry-review/));

const sign = (customer: Customer, details = {}) =>
  customer.call('signDeclaration', {
    requestId: randomUUID(),
    form: sampleSignedForm(customer, details),
  });

test('a Sí is queued on the day its payment counts, and No throughout is not', async () => {
  const stage = privateStage('2027-02-01');
  const [ana, eva] = await Promise.all([Customer.register(stage), Customer.register(stage)]);
  await Promise.all([sign(ana, { cancer: 'Un linfoma' }), sign(eva)]);
  const transferId = await ana.report(await ana.order());
  await eva.pay();
  expect(await queueOf(stage)).toEqual([]);
  expect(await kindsOf(new SampleReview(eva))).toEqual(['accepted-automatically']);

  await review(stage.on('2027-02-05'), transferId, 'aprobada');
  expect((await ana.standing('2027-02-01')).state).toBe('active');
  const QUEUED = ['Ingreso del titular 2027-02-20 health.review'];
  expect(await queueOf(stage)).toEqual(QUEUED);

  // Neither a corrected day nor a renewal moves it, and an undone approval stops its clock.
  const [paymentId] = (await ana.member()).ledgerIds;
  await stage.call('system', 'correctPaymentDay', { paymentId, paidOn: '2027-02-02', note: 'Día' });
  expect(await queueOf(stage)).toEqual(QUEUED);
  await review(stage, transferId, 'rechazada');
  expect(await queueOf(stage)).toEqual([]);
  await review(stage.on('2027-02-08'), transferId, 'aprobada');
  await ana.pay();
  expect(await queueOf(stage)).toEqual(['Ingreso del titular 2027-02-23 health.review']);

  // The job is late.
  const entry = new SampleReview(ana);
  stage.on('2027-02-24');
  await expect(entry.decide('decline', 'Tarde')).rejects.toThrow('quedó firme el 24/02/2027');
  expect(await runJob(stage.on('2027-03-01'))).toMatchObject({ done: 1, failed: 0 });
  expect((await entry.saved()).steps.at(-1)).toEqual({
    kind: 'accepted-by-silence',
    on: '2027-02-24',
  });
  expect(await queueOf(stage)).toEqual([]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('evidence is taken once, from the member who was asked, and stays once it is sent', async () => {
  const stage = privateStage('2027-02-01');
  const [ana, eva, medical] = await Promise.all([
    Customer.covered(stage),
    Customer.register(stage),
    addStaff(stage, ['medical']),
  ]);
  const entry = new SampleReview(ana);
  const reviewId = entry.id;
  await expect(entry.attach(PNG)).rejects.toThrow('ya no espera su respuesta');
  await expect(entry.decide('ask-evidence')).rejects.toMatchObject({ code: 'invalid' });
  const asking = { reviewId, stepsSeen: 1, decision: 'ask-evidence', text: 'Informe de rodilla' };
  await Promise.all([1, 2].map(() => stage.call(medical, 'decideEntry', asking)));
  expect(await lettersOf(ana)).toContain('hasta el 16/02/2027');
  expect(await queueOf(stage)).toEqual([]);

  await expect(entry.answer('send-evidence')).rejects.toThrow('Adjunte un archivo');
  await expect(entry.attach(Buffer.from('hola'))).rejects.toThrow('debe ser una foto');
  const stranger = { reviewId, stepsSeen: 2, answer: 'send-evidence', text: 'Hola' };
  await expect(eva.call('answerEntry', stranger)).rejects.toMatchObject({ code: 'not-found' });
  await entry.attach(PNG);
  const mistaken = (await recordsIn(stage, collections.reviewNotes)).find((note) => note.file);
  await ana.call('removeEvidence', { reviewId, noteId: mistaken?.id });
  expect(await filesUnder(stage, 'evidence/')).toEqual([]);
  const file = { reviewId, uploadId: await ana.upload(PNG), fileName: 'rodilla.png' };
  await ana.call('attachEvidence', file);
  await ana.call('attachEvidence', file);
  await entry.answer('send-evidence');
  expect(await filesUnder(stage, 'uploads/')).toEqual([]);

  const { notes } = await stage.call(medical, 'readEntryReview', { reviewId });
  const [sent, ...others] = notes.filter((note) => note.file);
  expect(others).toEqual([]);
  await expect(ana.call('removeEvidence', { reviewId, noteId: sent!.id })).rejects.toThrow(
    'ya no espera',
  );
  const stale = { ...asking, decision: 'decline' };
  await expect(stage.call(medical, 'decideEntry', stale)).rejects.toThrow('cambió');
  expect(await findingsIn(stage)).toEqual([]);
});

test('evidence and an exclusion reach the member and the reviewer, and nobody else', async () => {
  const stage = privateStage('2027-02-01');
  const [ana, medical] = await Promise.all([Customer.covered(stage), addStaff(stage, ['medical'])]);
  const entry = new SampleReview(ana);
  const reviewId = entry.id;
  await entry.decide('ask-evidence', 'Informe de rodilla', medical);
  const whenAsked = await lettersOf(ana);
  await entry.attach(PNG, 'rodilla.png');
  await entry.answer('send-evidence');
  const { notes } = await stage.call(medical, 'readEntryReview', { reviewId });
  const sent = notes.find((note) => note.file);
  const { bytes } = await findDownload(stage.context(medical), fileRoutes.evidence(sent!.id));
  expect(Buffer.from(bytes)).toEqual(PNG);

  await entry.decide('propose-exclusion', 'La rodilla derecha', medical);
  expect(await lettersOf(ana)).toBe(whenAsked);
  expect(await recordsIn(stage, collections.exclusions)).toEqual([]);
  stage.on('2027-02-16');
  await entry.answer('accept-exclusion');
  expect(await recordsIn(stage, collections.exclusions)).toMatchObject([
    { personId: 'holder', termId: 1, text: 'La rodilla derecha', from: '2027-02-16' },
  ]);

  const holders = (await documentsWith(stage, /rodilla/i)).map((path) => path.split('/')[0]);
  expect(new Set(holders)).toEqual(new Set(['exclusions', 'reviewNotes']));
  const open = await Promise.all([ana.member(), recordsIn(stage, collections.audit)]);
  expect(JSON.stringify(open) + (await lettersOf(ana))).not.toMatch(/rodilla|exclusi/i);
  expect((await auditedActions(stage, ana.uid)).filter((each) => each.endsWith('read'))).toEqual([
    'entry-review-read',
    'evidence-read',
  ]);
  const claim = await SampleClaim.report(ana, { eventOn: stage.today });
  expect(JSON.stringify(await stage.get(collections.claims.doc(claim.id)))).toContain(
    'La rodilla derecha',
  );

  expect(await findingsIn(stage)).toEqual([]);
  await stage.services.db.doc(collections.exclusions.doc(reviewId)).delete();
  await stage.services.bucket.deleteFiles({ prefix: 'evidence/' });
  expect((await findingsIn(stage)).map(({ path }) => path)).toEqual(
    expect.arrayContaining([`entryReviews/${reviewId}`, `reviewNotes/${sent!.id}`]),
  );
});

test('an unanswered proposal excludes nothing, and goes back to the reviewer', async () => {
  const stage = privateStage('2027-02-01');
  const ana = await Customer.covered(stage);
  const entry = new SampleReview(ana);
  await entry.decide('propose-exclusion', 'La rodilla derecha');
  await expect(entry.decide('decline', 'No')).rejects.toThrow('hasta el 16/02/2027');
  stage.on('2027-02-17');
  await expect(entry.answer('leave')).rejects.toThrow('ya no espera');
  await runJob(stage.on('2027-02-20'));
  expect(await queueOf(stage)).toEqual(['Ingreso del titular 2027-03-04 health.review']);
  expect(await lettersTo(stage, ana.email, /entry-review/)).toMatchObject([
    { subject: 'Venció el plazo para responder sobre su ingreso' },
  ]);
  expect(await recordsIn(stage, collections.exclusions)).toEqual([]);
  expect((await ana.standing()).state).toBe('active');
});

test('a decline stops the debit and returns its charge, once', async ({ world, ana }) => {
  const { stage } = world;
  await ana.subscribe();
  const entry = new SampleReview(ana);
  const declining = { reviewId: entry.id, stepsSeen: 1, decision: 'decline', text: 'Un linfoma' };
  await world.moveTo('2037-02-12');
  await stage.call('system', 'decideEntry', declining);
  await stage.call('system', 'decideEntry', declining);
  await ana.call('makeRequest', { kind: 'withdrawal' });

  expect(await ana.books()).toMatchObject({
    ledger: ['2037-01-31 debit 49000', '2037-02-12 refund -49000'],
    cover: 'ended',
  });
  expect((await ana.member()).debit?.status).toBe('cancelled');
  expect(await refundOf(stage, ana)).toMatchObject({ status: 'done' });
  const inbox = JSON.stringify(await world.inbox());
  expect(inbox).toContain('le devolvemos todo lo que pagó');
  expect(inbox).not.toContain('linfoma');
  expect(await documentsWith(stage, /linfoma/)).toEqual([`reviewNotes/${entry.id}-1`]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('leaving returns a card by itself and a transfer through treasury', async ({ world, ana }) => {
  const { stage } = world;
  await ana.payByCard();
  await ana.pay();
  const entry = new SampleReview(ana);
  await entry.decide('propose-exclusion', 'La rodilla derecha');
  await ana.call('makeRequest', { kind: 'cancellation' });
  await world.moveTo('2037-02-05');
  await entry.answer('leave');
  expect(await refundOf(stage, ana)).toMatchObject({
    status: 'open',
    refund: { amount: 4_900_000, cardPaymentIds: [] },
  });
  await settleRefund(stage, ana, 'paid');
  expect((await ana.ledger()).map(({ amount }) => amount / 100).sort()).toEqual([
    -49_000, -49_000, 49_000, 49_000,
  ]);
  expect((await ana.standing('2037-02-01')).state).toBe('ended');

  // Answering No this time does not get round the earlier review.
  await sign(ana);
  await ana.pay();
  expect(await kindsOf(new SampleReview(ana, { termId: 2 }))).toEqual(['opened']);
  await ana.call('makeRequest', { kind: 'withdrawal' });
  expect(await queueOf(stage)).toEqual([]);
  await expect(new SampleReview(ana, { termId: 2 }).decide('decline', 'No')).rejects.toThrow(
    'no está vigente',
  );
  expect(await findingsIn(stage)).toEqual([]);
});

test('relatives share the queue, and their released operations settle it too', async () => {
  const stage = privateStage('2027-02-01');
  const ana = await Customer.covered(stage);
  await new SampleReview(ana).decide('accept');
  const ids = [];
  for (let count = 0; count < 5; count++) ids.push(await requestRelative(ana));
  const entries = ids.map((personId) => new SampleReview(ana, { personId }));
  expect(await queueOf(stage)).toEqual(
    Array(5).fill('Alta de un familiar 2027-02-16 health.review'),
  );

  await stage.call('system', 'approveRelative', { memberId: ana.uid, relativeId: ids[0] });
  await ana.call('removeRelative', { relativeId: ids[1] });
  await entries[2]!.decide('decline', 'Falta un informe');
  for (const entry of entries.slice(3)) await entry.decide('propose-exclusion', 'El asma');
  stage.on('2027-02-03');
  await entries[3]!.answer('accept-exclusion');
  await entries[4]!.answer('leave');

  expect((await Promise.all(entries.map(kindsOf))).map((kinds) => kinds.at(-1))).toEqual([
    'accepted',
    'left',
    'declined',
    'exclusion-accepted',
    'left',
  ]);
  expect((await ana.member()).family).toMatchObject([
    { enteredOn: '2027-02-01' },
    { status: 'rejected' },
    { enteredOn: '2027-02-03' },
  ]);
  expect(await recordsIn(stage, collections.exclusions)).toMatchObject([{ personId: ids[3] }]);
  expect((await ana.standing()).state).toBe('active');
  expect(await queueOf(stage)).toEqual([]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('imported members are not queued, even when their first payment counts here', async () => {
  const stage = privateStage();
  await importInto(stage, [oldRow(1), oldRow(2)], { pending: [oldTransfer(1)] });
  const [transfer] = await recordsIn(stage, collections.transfers);
  expect(await review(stage, transfer!.id, 'aprobada')).toMatchObject({ holdReason: null });
  expect(await recordsIn(stage, collections.entryReviews)).toEqual([]);
});

test('of release 1.0.0, only waiting relatives and buyers who pay afterwards are queued', async () => {
  const stage = await releasedStage('1.0.0');
  const members = await recordsIn(stage, collections.members);
  expect(await runJob(stage)).toMatchObject({ done: 1, failed: 0 });
  expect(await runJob(stage)).toMatchObject({ done: 0, failed: 0 });
  expect(await queueOf(stage)).toEqual([expect.stringContaining('Alta de un familiar')]);

  const pending = await recordsIn(stage, collections.transfers, { status: 'pendiente' });
  const hasTerm = ({ memberId }: { memberId: string }) =>
    members.some(({ id, terms }) => id === memberId && terms.length > 0);
  const [renewal, first] = [pending.find(hasTerm)!, pending.find((each) => !hasTerm(each))!];
  for (const { id } of [renewal, first]) await review(stage, id, 'aprobada');
  expect(await recordsIn(stage, collections.entryReviews, { personId: 'holder' })).toMatchObject([
    { memberId: first.memberId, turn: 'reviewer' },
  ]);
  await removeProject(stage);
});
