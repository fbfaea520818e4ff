import { spawnSync } from 'node:child_process';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import type { Check } from '@cobijo/functions/verify/review';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { FieldValue } from 'firebase-admin/firestore';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { payerIn } from '../support/payer';
import { filesUnder, recordsIn } from '../support/records';
import { privateSandbox } from '../support/sandbox';
import { privateStage, projectIdOf } from '../support/stages';

const world = await privateSandbox();
afterAll(() => world.close());
const { stage } = world;
const { db, bucket, auth } = stage.services;
const verify = async (options = {}, on = stage) =>
  (await verifyBooks(on.context('system'), options)).findings;

const [admin, producer, other] = await Promise.all([
  addAdmin(stage),
  addProducer(stage),
  addProducer(stage),
]);
const ana = await payerIn(world);
await ana.subscribe();
const childId = await insureRelative(ana);

// A client with a payment, a reversed one, one in review, and a file of each kind.
const beto = await Customer.covered(stage, { producerDni: producer.dni });
await review(stage, await beto.pay(), 'rechazada');
const pending = await beto.report(await beto.order(), { receiptUploadId: await beto.upload(PNG) });
const uploadId = 'certificate-of-beto';
await writeFile(
  stage.context('system'),
  uploadPath(admin.uid, uploadId),
  await insurerPdf(),
  'application/pdf',
);
const member = await beto.member();
await stage.call(admin, 'uploadCertificate', {
  uploadId,
  fileName: `${member.cuil}.pdf`,
  month: '2037-01',
});
// No job has run since, which is no difference.
stage.on('2037-03-05');

const [paid = '', undone = ''] = member.ledgerIds;
const [anaPath, betoPath] = [`users/${ana.uid}`, `users/${beto.uid}`];
const row = `producers/${producer.uid}/insured/${beto.uid}`;
const line = `producers/${producer.uid}/commissions/${paid}`;
const anasCuil = `reservations/cuil-${(await ana.member()).cuil}`;
const dataAt = async (path: string) => (await db.doc(path).get()).data();

async function whileDamaged(path: string, damage: object | null, look: () => Promise<void>) {
  const [doc, original] = [db.doc(path), await dataAt(path)];
  await (damage ? doc.update(damage) : doc.delete());
  await look().finally(() => doc.set(original!));
}

async function restoreAfterTest(fileNames: string[], paths: string[]) {
  for (const file of fileNames.map((name) => bucket.file(name))) {
    const [bytes] = await file.download();
    onTestFinished(() => file.save(bytes, { resumable: false }));
  }
  for (const path of paths) {
    const original = await dataAt(path);
    onTestFinished(async () => {
      await db.doc(path).set(original!);
    });
  }
}

test('sound books have no differences, in pages of any size', async () => {
  expect(await verifyBooks(stage.context('system'), { pageSize: 1 })).toEqual({
    findings: [],
    checked: expect.objectContaining({ users: 2, payments: 4, commissions: 3, declarations: 3 }),
  });
});

test('everything derived is reported and then rebuilt, with an audit entry and no e-mail', async () => {
  const gone = FieldValue.delete();
  const damage: Record<string, object | null> = {
    [anaPath]: {
      'debit.amount': 1,
      certificateDue: null,
      reminderDue: '2099-01-01',
      paymentsInReview: ['mp-1'],
    },
    [betoPath]: {
      coveredSpans: gone,
      insurerCertificates: {},
      lastBankPayment: { amount: 1 },
      ledgerIds: [paid],
      'membership.covered': [{ from: '2037-01-31', through: '2040-01-01' }],
      monthsLackingUpload: [],
      paymentsInReview: [],
      planId: 'plus',
      producerId: null,
      searchKeys: [],
    },
    [row]: { chargeDate: '2040-01-01' },
    [line]: { commission: 1 },
    [`producers/${producer.uid}/commissions/${undone}-reversal`]: null,
    [`producers/${producer.uid}`]: { searchKeys: [] },
    [`reservations/cuil-${member.cuil}`]: null,
    [`reservations/verification-${member.verificationCode}`]: null,
    [`reservations/policy-${member.terms[0]?.policyNumber}`]: null,
  };
  const strays = {
    [row.replace(producer.uid, other.uid)]: await dataAt(row),
    [line.replace(producer.uid, other.uid)]: await dataAt(line),
    'reservations/cuil-20991234587': {
      id: 'cuil-20991234587',
      schemaVersion: 1,
      memberId: ana.uid,
    },
  };
  const paths = [...Object.keys(damage), ...Object.keys(strays)].sort();
  const state = async () => ({
    records: await Promise.all(paths.map(dataAt)),
    mail: await recordsIn(stage, collections.mail),
    ledger: (await db.collection('payments').get()).docs.map(({ updateTime }) => updateTime),
  });
  const sound = await state();
  for (const [path, fields] of Object.entries(damage))
    await (fields ? db.doc(path).update(fields) : db.doc(path).delete());
  for (const [path, record] of Object.entries(strays)) await db.doc(path).set(record!);
  const damaged = await state();

  const found = await verify();
  expect(found.map(({ path }) => path).sort()).toEqual(paths);
  expect(found.filter(({ remedy }) => remedy !== 'repairable')).toEqual([]);
  for (const path of [anaPath, betoPath]) {
    const fields = Object.keys(damage[path]!).map((field) => field.split('.')[0]);
    const problem = `differs in ${fields.sort().join(', ')}`;
    expect(found).toContainEqual({ path, problem, remedy: 'repairable' });
  }
  expect(await state()).toEqual(damaged);

  expect(await verify({ repair: true })).toEqual(
    found.map((each) => ({ ...each, remedy: 'repaired' })),
  );
  expect(await state()).toEqual(sound);
  const audited = JSON.stringify(
    await recordsIn(stage, collections.audit, { action: 'books-repaired' }),
  );
  for (const path of paths) expect(audited).toContain(path);
});

test("a CUIL held in another's name goes back to its owner in one repair", async () => {
  await db.doc(anasCuil).update({ memberId: beto.uid });
  expect(await verify({ repair: true })).toMatchObject([{ path: anasCuil, remedy: 'repaired' }]);
  expect(await dataAt(anasCuil)).toMatchObject({ memberId: ana.uid });
});

describe('what only a person can mend is reported and left alone', () => {
  const manual = (path: string, words: string) => ({
    path,
    problem: expect.stringContaining(words),
    remedy: 'needs a person',
  });

  test('a lost ledger entry takes away neither cover nor commission', () =>
    whileDamaged(`payments/${paid}`, null, async () => {
      const before = [await dataAt(betoPath), await dataAt(line)];
      const found = await verify({ repair: true });
      expect(found).toContainEqual(
        manual(collections.journalSources.doc(paid), `${paid} is missing`),
      );
      expect(found).toContainEqual(manual(betoPath, `${paid} is missing`));
      expect(found).toContainEqual(
        manual(`transfers/${paid.slice(9, -2)}`, 'neither in the ledger'),
      );
      expect([await dataAt(betoPath), await dataAt(line)]).toEqual(before);
    }).then(async () => expect(await verify()).toEqual([])));

  test.each([
    ['an entry with a malformed amount', `payments/${paid}`, { amount: 'mucho' }, line],
    ['a newer release', line, { schemaVersion: 99, bonus: 1 }, line],
    ['a newer release', row, { schemaVersion: 99, bonus: 1 }, row],
  ])('%s spoils no derived record', (_, path, damage, derived) =>
    whileDamaged(path, damage, async () => {
      const before = await dataAt(derived);
      const remedies = (await verify({ repair: true })).map(({ remedy }) => remedy);
      expect(new Set(remedies)).toEqual(new Set(['needs a person']));
      expect(await dataAt(derived)).toEqual(before);
    }),
  );

  test('a lost member keeps their CUIL', () =>
    whileDamaged(anaPath, null, async () => {
      const found = await verify({ repair: true });
      expect(found).toContainEqual(manual(anasCuil, `its member ${ana.uid} is missing`));
      expect(await dataAt(anasCuil)).toMatchObject({ memberId: ana.uid });
    }));

  test.each([
    ['has no approval', `transfers/${paid.slice(9, -2)}`, { status: 'rechazada' }],
    ['schemaVersion', betoPath, { schemaVersion: 99, planId: 'plus' }],
    ['cannot be read', betoPath, { terms: null }],
    ['which is missing', betoPath, { 'declaration.id': 'other' }],
  ])('%s', (words, path, damage) =>
    whileDamaged(path, damage, async () => {
      expect(await verify({ repair: true })).toEqual([manual(path, words)]);
    }),
  );

  test('missing files, a missing login, and a CUIL that two have paid under', async () => {
    const [receipt = ''] = await filesUnder(stage, 'receipts/');
    const [certificate = ''] = await filesUnder(stage, 'insurer-certificates/');
    const [declaration = ''] = await filesUnder(stage, `declarations/${beto.uid}`);
    const { sha256 } = await stage.get(collections.declarations(ana.uid).doc(childId));
    const ofChild = `declarations/${ana.uid}/${sha256}`;
    const hisCuil = `reservations/cuil-${member.cuil}`;
    await restoreAfterTest([receipt, certificate, declaration, ofChild], [anaPath, hisCuil]);
    onTestFinished(async () => {
      await auth.createUser({ uid: ana.uid, email: ana.email });
    });
    await bucket.file(ofChild).delete();
    await bucket.file(receipt).save('short', { resumable: false });
    await Promise.all([certificate, declaration].map((name) => bucket.file(name).delete()));
    await auth.deleteUser(ana.uid);
    await db.doc(anaPath).update({ cuil: member.cuil });
    await db.doc(hisCuil).update({ memberId: ana.uid });

    expect((await verify()).filter(({ remedy }) => remedy !== 'repairable')).toEqual(
      expect.arrayContaining([
        manual(`transfers/${pending}`, `${receipt} has another size`),
        manual(expect.stringContaining('certificateUploads/'), `${certificate} is missing`),
        manual(expect.stringContaining(`${betoPath}/declarations/`), `${declaration} is missing`),
        manual(`${anaPath}/declarations/${childId}`, 'is missing'),
        manual(anaPath, 'has no login'),
        manual(betoPath, `its cuil is held by ${ana.uid}`),
      ]),
    );
  });
});

test('payments that land during a run raise no false alarm', async () => {
  const live = privateStage();
  const { dni } = await addProducer(live);
  const customer = await Customer.covered(live, { producerDni: dni });
  const work = { isDone: false };
  const paying = (async () => {
    for (let month = 0; month < 4; month++) await customer.pay();
  })().finally(() => (work.isDone = true));

  while (!work.isDone) expect(await verify({}, live)).toEqual([]);
  await paying;
});

test("an erased member's entries need no member, and no repair brings the name back", async () => {
  const own = privateStage();
  const { uid, dni } = await addProducer(own);
  const customer = await Customer.covered(own, { producerDni: dni });
  const [paymentId = ''] = (await customer.member()).ledgerIds;
  await own.call('system', 'annulPayment', { paymentId, reason: 'refund', note: 'Ejemplo' });
  const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
  await own.call('system', 'eraseMember', { requestId });
  expect(await verify({}, own)).toEqual([]);

  const path = collections.commissions(uid).doc(paymentId);
  await own.services.db.doc(path).delete();
  expect(await verify({ repair: true }, own)).toMatchObject([{ path, remedy: 'repaired' }]);
  expect(await own.get(path)).toMatchObject({ holderName: 'Cuenta eliminada', amount: 4_900_000 });

  await own.services.db.doc(collections.erasures.doc(customer.uid)).delete();
  const problem = `its member ${customer.uid} is missing`;
  expect(await verify({ repair: true }, own)).toEqual(
    Array(2).fill(expect.objectContaining({ problem, remedy: 'needs a person' })),
  );
});

test('a migration is a check: listed first, applied once, and never to the ledger', async () => {
  const renaming = (from) =>
    ({
      from,
      async inspect(pass, record) {
        if (!('isMigrated' in record)) await pass.expect(from, { ...record, isMigrated: true });
      },
    }) satisfies Check;
  const checks = [renaming(collections.transfers)];

  expect(await verify({ checks })).toHaveLength(3);
  expect(await verify({ checks, repair: true, pageSize: 2 })).toHaveLength(3);
  expect(await verify({ checks })).toEqual([]);
  const refused = await verify({ checks: [renaming(collections.ledger)], repair: true });
  expect(refused.map(({ remedy }) => remedy)).toEqual(Array(4).fill('needs a person'));
});

test('the command fails on a difference, and passes once it has repaired it', async () => {
  const own = privateStage();
  const { uid } = await Customer.register(own);
  await own.services.db.doc(`users/${uid}`).update({ planId: 'plus' });
  const run = (...flags: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'dev/commands/verify.ts', ...flags], {
      env: { ...process.env, GCLOUD_PROJECT: projectIdOf(own) },
      encoding: 'utf8',
    });
  const saying = (words: string) => expect.stringContaining(words);

  expect(run()).toMatchObject({ status: 1, stdout: saying(`[repairable] users/${uid}: differs`) });
  expect(run('--repair')).toMatchObject({ status: 0, stdout: saying('Repaired: 1.') });
});
