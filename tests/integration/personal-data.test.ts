import { randomUUID } from 'node:crypto';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { requestRelative } from '@cobijo/dev/stage/family';
import { SampleProposal } from '@cobijo/dev/stage/proposal';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { allowCash, takeCash } from '@cobijo/dev/stage/producer-pay';
import { addAdmin, addProducer, addStaff } from '@cobijo/dev/stage/staff';
import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { TEMPLATE_NAMES } from '@cobijo/domain/registry/mail/names';
import { PERSONAL_DATA_RULES } from '@cobijo/domain/registry/personal-data';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { dniOf } from '@cobijo/domain/shared/identifiers/cuil';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { liftSuppressions } from '@cobijo/functions/platform/mail/sendgrid';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { closeMovements } from '@cobijo/functions/features/insurer/monthly-movements/close-movements';
import {
  findRecords,
  personOf,
} from '@cobijo/functions/features/rights/personal-data/find-records';
import { transact } from '@cobijo/functions/platform/change';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { offerCheckout } from '@cobijo/functions/previous-system/api/checkout-offers';
import { claimDeclaration, issueTicket } from '@cobijo/functions/previous-system/api/tickets';
import { issueToken, tokenIdOf } from '@cobijo/functions/previous-system/api/tokens';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { documentsWith, filesUnder, recordsIn } from '../support/records';
import { settleRefund } from '../support/requests';
import { drive, privateSandbox } from '../support/sandbox';
import { creditsOf, reconcile, verdictsOf } from '../support/statements';

const world = await privateSandbox('2037-01-20');
afterAll(() => world.close());
const { stage } = world;
const [admin, producer] = [await addAdmin(stage), await addProducer(stage)];
const bystander = await Customer.covered(stage, { producerDni: producer.dni });

// Someone who has left a trace everywhere.
const zoe = await Customer.declared(stage, {
  firstName: 'Zoraida',
  lastName: 'Quesnel',
  phone: '11 5555-0177',
  address: 'Pasaje Escondido 9',
  producerDni: producer.dni,
});
const { cuil } = zoe.registration;
const about = { memberId: zoe.uid, note: 'Llamó Zoraida' };
const proposal = await SampleProposal.make(stage, producer, { note: 'Zoraida es mi vecina' });
await zoe.call('acceptProposal', { token: await proposal.token() });
const ticket = await issueTicket(stage.context('visitor'), await insurerPdf(['Declaración']));
await claimDeclaration(stage.context(zoe), ticket);
await zoe.report(await zoe.order(), { receiptUploadId: await zoe.upload(PNG) });
const credits = creditsOf(stage, { text: `ZORAIDA QUESNEL ${cuil}`, reference: '771' });
await reconcile(stage, credits);
await requestRelative(zoe, { firstName: 'Anselmo' });
const entry = new SampleReview(zoe);
await entry.decide('ask-evidence', 'Zoraida, envíe un informe');
await entry.attach(PNG, 'zoraida.png');
await entry.answer('send-evidence');
await entry.decide('propose-exclusion', 'La rodilla de Zoraida');
await entry.answer('accept-exclusion');
await stage.call(admin, 'requestDeclaration', { memberId: zoe.uid, note: 'Falta una firma' });
await zoe.upload(PNG);
const claim = await SampleClaim.report(zoe, { benefit: 'fracture', eventOn: stage.today });
await claim.addDocument('specialist-report', PNG);
await claim.accept(100_000);
await findDownload(stage.context(zoe), fileRoutes.certificate(zoe.uid, '2037-01'));
for (const [fileName, line] of [
  [`${cuil}.pdf`, 'Uno'],
  [`otro ${cuil}.pdf`, 'Dos'],
] as const) {
  const upload = {
    uploadId: randomUUID(),
    fileName,
    month: '2037-01',
    batchId: 'one-batch-of-files',
  };
  const path = uploadPath(admin.uid, upload.uploadId);
  await writeFile(stage.context('system'), path, await insurerPdf([line]), 'application/pdf');
  await stage.call(admin, 'uploadCertificate', upload);
}
await stage.call('visitor', 'requestPasswordReset', zoe.registration);
await stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: zoe.email, cuil });
await zoe.call('makeRequest', { kind: 'correction', detail: 'Soy Zoraida Inés' });
const ofZoe = () => ({ requestId: randomUUID(), memberId: zoe.uid });
await stage.call(admin, 'addNote', { ...ofZoe(), kind: 'call-in', text: 'Zoraida se muda' });
const followUp = { subject: 'Llamar a Zoraida', assigneeId: admin.uid, dueOn: stage.today };
await stage.call(admin, 'addFollowUp', { ...ofZoe(), ...followUp });
const email = sampleEmail('zoraida');
await stage.call(admin, 'changeEmail', { ...about, email });
await stage.call(await addStaff(stage, ['support']), 'changeEmail', {
  ...about,
  email: sampleEmail('zoraida'),
});
await SampleProposal.make(stage, producer, { firstName: 'Zoraida', email });
await zoe.callJustSignedIn('inviteCarer', { email: sampleEmail('zoraida') });
const nextEmail = sampleEmail('zoraida');
await stage.call({ uid: zoe.uid, signedInAt: Date.now() / 1000 + 1 }, 'requestEmailChange', {
  email: nextEmail,
});
await stage.call('visitor', 'requestPasswordReset', { email });
// Another member's request, with her CUIL typed into it.
await stage.call('visitor', 'requestEnding', {
  kind: 'cancellation',
  email: bystander.email,
  cuil,
});

// Cash that her producer took, and that was annulled.
await allowCash(stage, producer, '500.000');
const cash = await takeCash(stage, producer, zoe.uid);
await stage.call(admin, 'annulPayment', { ...cash, reason: 'undone', note: 'Por error' });

// A card payment that is held because its order was replaced and is partly refunded, and a debit.
const { url } = await zoe.call('startCheckout', { orderId: (await zoe.order()).id });
await zoe.order({ billing: 'annual' });
const { payment } = await drive(url, { action: 'approve' });
await world.post(`/payments/${payment.id}/refund-part`, { amount: 1000 });
await zoe.call('startDebit', { planId: 'esencial', payerEmail: email });

// On the previous site: a session, and a checkout that was paid with no account.
const login = await stage.services.auth.getUser(zoe.uid);
const token = await transact(stage.context(zoe), (change) =>
  Promise.resolve(issueToken(change, login)),
);
const buyer = { email, choice: { planId: 'plus', billing: 'monthly' } } as const;
await drive(await offerCheckout(stage.context('visitor'), buyer, LAUNCH_PRICES), {
  action: 'approve',
});

// The insurer is told of her entry, as a closing would tell it.
await closeMovements().run(
  stage.context('system'),
  { month: '2037-01' } as ClosedMonth,
  () => true,
);

// Sending the mail gives the links their secrets.
await world.inbox();

// One message bounces, and she restores her address.
world.faults.set({ mailbox: { fault: 'bounce', only: email }, holdMailEvents: true });
await zoe.call('resendVerification');
await world.inbox();
world.faults.set({ mailbox: null });
await world.post('/mail-events/release');
await zoe.call('restoreOwnAddress');
await world.inbox();

test('the member of these tests has something under every rule, in declared collections', async () => {
  const person = personOf(await zoe.member(), producer.uid);
  const unmet = [];
  for (const rule of PERSONAL_DATA_RULES) {
    const { done } = await findRecords(stage.context('system'), rule, person).next();
    if (done) unmet.push(rule.find(person));
  }
  // If a new rule shows here, give her such a record above, so that the next tests cover it.
  // Only a holder with no login is ever unattended: see carers-leaving.test.ts.
  expect(unmet).toEqual(
    [collections.unattendedHolders, collections.erasures].map((each) => [
      { kind: 'path', path: each.doc(zoe.uid) },
    ]),
  );

  const declared = Object.values(collections).flatMap((each) => ('path' in each ? each.path : []));
  const stored = (await stage.services.db.listCollections()).map(({ id }) => id);
  expect(declared).toEqual(expect.arrayContaining(stored));
});

test('a member downloads their records and files, and nothing of anyone else', async () => {
  const { bytes, fileName } = await findDownload(stage.context(zoe), fileRoutes.personalData);
  const files = unzipSync(bytes);
  expect(fileName).toBe('mis-datos-2037-01-20.zip');
  expect(Object.keys(files).map((name) => name.split('/')[0])).toEqual([
    'resumen.txt',
    'datos.json',
    'declaraciones',
    'declaraciones',
    'declaraciones',
    'transferencias',
    'siniestros',
    'ingreso',
  ]);
  expect(Object.values(files).slice(-2)).toEqual([new Uint8Array(PNG), new Uint8Array(PNG)]);
  const summary = strFromU8(files['resumen.txt']!);
  expect(summary).toMatch(/Zoraida Quesnel[^]*Anselmo[^]*49\.000/);
  expect(summary).toContain(nextEmail);
  expect(summary).toContain('Certificados de la aseguradora ("insurerCertificates"): 2');

  const json = strFromU8(files['datos.json']!);
  const data = JSON.parse(json);
  expect(data).toMatchObject({
    account: { cuil, email },
    payments: [{ amount: -4_900_000 }, { amount: 4_900_000 }, { amount: 4_900_000 }],
    emailChanges: [{ email: nextEmail }],
    notes: [{ kind: 'Llamada recibida', text: 'Zoraida se muda' }],
    followUps: [{ subject: followUp.subject }],
    requestsNamingMember: [{ kind: 'cancellation', cuil }],
  });
  expect(Object.keys(data).filter((key) => data[key].length === 0)).toEqual([]);
  const resets = data.mail.filter((mail) => mail.about === TEMPLATE_NAMES['password-reset']);
  expect(resets.map(({ to }) => to).sort()).toEqual([email, zoe.email].sort());

  const { linkHashes } = await stage.get(collections.emailChanges.doc(zoe.uid));
  const [upload] = await recordsIn(stage, collections.legacyUploads);
  const secrets = [linkHashes[0], tokenIdOf(token), upload!.id, 'Hash', 'loginStamp'];
  const ofOthers = [
    bystander.email,
    bystander.uid,
    admin.uid,
    admin.email,
    about.note,
    'commission',
  ];
  expect(secrets).not.toContain(undefined);
  for (const text of [...secrets, ...ofOthers]) expect(json + summary).not.toContain(text);

  for (const [caller, code] of [
    ['visitor', 'signed-out'],
    [admin, 'not-found'],
  ] as const)
    await expect(
      findDownload(stage.context(caller), fileRoutes.personalData),
    ).rejects.toMatchObject({ code });
});

// It must stay last: the others need her, and she is too dear to make twice.
test('an erasure waits for cover and money, survives being cut short, and leaves only the ledger', async () => {
  const { verificationCode } = await zoe.member();
  const { id: requestId } = await zoe.call('makeRequest', { kind: 'deletion' });
  const erase = (overrides = {}) =>
    runOperation(stage.context(admin, overrides), 'eraseMember', { requestId });
  await expect(zoe.call('eraseMember', { requestId })).rejects.toMatchObject({ code: 'forbidden' });
  await expect(erase()).rejects.toThrow('sigue vigente');
  await stage.call(admin, 'endTerm', { ...about, reason: 'renunciation', day: stage.today });
  await expect(erase()).rejects.toThrow('reintegro sin pagar');
  await settleRefund(stage, zoe, 'paid');
  await expect(erase()).rejects.toThrow('siniestro abierto');
  await claim.pay();
  // The ending took the cover of the claim's day away.
  await stage.call(admin, 'resolveClaimFlag', { claimId: claim.id, outcome: 'keep' });
  const [held] = await recordsIn(stage, collections.heldPayments, { memberId: zoe.uid });
  await stage.call(admin, 'settleHeldPayment', {
    heldPaymentId: held!.id,
    action: 'dismiss',
    note: about.note,
  });

  const [ledger, untouched] = [await zoe.ledger(), await bystander.member()];
  expect(await recordsIn(stage, collections.certificateUploads)).toHaveLength(2);
  expect(await recordsIn(stage, collections.legacyUploads)).toHaveLength(1);
  const receivedBefore = (await world.inbox()).filter(({ to }) => to === email).length;
  // This bounce is heard only once she is gone.
  world.faults.set({ mailbox: { fault: 'bounce', only: email } });
  await zoe.call('resendVerification');
  await world.inbox();
  world.faults.set({ mailbox: null });
  await liftSuppressions(stage.context('system'), email);
  const bucket = { getFiles: () => Promise.reject(new Error('Storage is down')) };
  await expect(erase({ bucket })).rejects.toThrow('no pudo terminar');
  await expect(stage.services.auth.getUser(zoe.uid)).rejects.toThrow('no user record');
  expect(await stage.get(collections.erasures.doc(zoe.uid))).toMatchObject({ finishedAt: null });

  const work = (day: string) => runNamedJob(stage.on(day).context('system'), 'requests');
  expect(await work('2037-01-21')).toMatchObject({ done: 1, failed: 0 });
  await erase();
  const last = (await world.inbox()).filter(({ to }) => to === email).slice(receivedBefore);
  expect(last.map(({ subject }) => subject)).toEqual(['Eliminamos su cuenta de Cobijo Salud']);
  expect(await world.post('/mail-events/release')).toEqual({ statuses: [200] });
  await work('2037-01-22');

  const traces = ['zoraida', 'quesnel', 'anselmo', 'escondido', '55550177', dniOf(cuil), zoe.email];
  expect({
    naming: await documentsWith(stage, new RegExp([...traces, verificationCode].join('|'), 'i')),
    own: await documentsWith(stage, new RegExp(`^(users|producers/.*/insured)/${zoe.uid}`)),
    claims: await recordsIn(stage, collections.claims),
    legacyUploads: await recordsIn(stage, collections.legacyUploads),
    files: await filesUnder(stage, ''),
  }).toEqual({
    naming: ledger.map(({ id }) => `payments/${id}`).sort(),
    own: [],
    claims: [],
    legacyUploads: [],
    files: [expect.stringContaining(bystander.uid)],
  });
  expect(await claim.payout()).toMatchObject({ amount: 100_000, status: 'paid', account: null });
  expect([await zoe.ledger(), await bystander.member()]).toEqual([ledger, untouched]);
  expect(await stage.get(collections.requests.doc(requestId))).toMatchObject({
    status: 'done',
    workDue: null,
  });

  // The bank's credit stays spent, and she may come back as anyone else would.
  expect(await verdictsOf(stage, credits)).toEqual(['used']);
  const again = await Customer.covered(stage, { email, cuil });
  expect((await again.standing()).state).toBe('active');
});
