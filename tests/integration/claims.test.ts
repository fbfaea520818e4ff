import { randomUUID } from 'node:crypto';
import { SAMPLE_CBU, SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { pesos } from '@cobijo/domain/shared/money';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { checkClaims, checkPayouts } from '@cobijo/functions/verify/check-claims';
import { checkMembers } from '@cobijo/functions/verify/check-member';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { afterAll, expect, test } from 'vitest';
import { PNG, textOfPdf } from '../support/files';
import { auditedActions, documentsWith, filesUnder, recordsIn } from '../support/records';
import { lettersTo, settleRefund } from '../support/requests';
import { privateStage } from '../support/stages';

const office = privateStage('2037-01-31');
const [medical, treasury, support] = await Promise.all([
  addStaff(office, ['medical']),
  addStaff(office, ['treasury']),
  addStaff(office, ['support']),
]);

/** On Salud Plus for a year from 2037-01-31, and with a day of their own. */
async function memberOn(today: string, { producerDni = '', project = office } = {}) {
  const stage = new Stage(project.services, '2037-01-31');
  const member = await Customer.covered(
    stage,
    { producerDni },
    { planId: 'plus', billing: 'annual' },
  );
  return { member, stage: stage.on(today) };
}

const fracture = (member: Customer) =>
  SampleClaim.report(member, { benefit: 'fracture', eventOn: member.stage.today });

const workFor = async ({ uid }: Customer) =>
  (await recordsIn(office, collections.work, { memberId: uid }))
    .filter(({ kind }) => kind === 'claim' || kind === 'payout')
    .map(({ kind, audience, dueOn }) => `${kind} ${audience} ${dueOn}`);

const refusalsOf = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).flatMap((each) =>
    each.status === 'rejected' ? String(each.reason) : [],
  );

const findingsOf = async (stage: Stage, repair = false) => {
  const checks = [checkMembers, checkClaims, checkPayouts];
  const { findings } = await verifyBooks(stage.on('2037-12-01').context('system'), {
    checks,
    repair,
  });
  return findings.map(({ path, problem, remedy }) => `${path} ${problem}: ${remedy}`);
};

// Whatever the tests did in the office, verify finds it right.
afterAll(async () => {
  expect(await findingsOf(office)).toEqual([]);
});

test('a stay is reported, proved, accepted and paid, and only its record says what it was', async () => {
  const producer = await addProducer(office);
  const { member, stage } = await memberOn('2037-06-06', { producerDni: producer.dni });
  const letters: string[] = [];
  async function readMail() {
    const all = await lettersTo(stage, member.email, /^claim-/);
    for (const letter of all)
      if (!letters.some((known) => known.includes(letter.subject)))
        letters.push(JSON.stringify(letter));
  }

  const report = {
    requestId: randomUUID(),
    personId: 'holder',
    benefit: 'daily-allowance',
    eventOn: '2037-06-01',
    dischargedOn: '2037-06-06',
    description: 'Neumonía 🫁 <b>grave</b>',
  };
  const [receipt, again] = await Promise.all([
    member.call('reportClaim', report),
    member.call('reportClaim', report),
  ]);
  expect(again).toEqual(receipt);
  const claim = new SampleClaim(member, receipt.claimId);
  expect(await claim.read()).toMatchObject({
    status: 'reported',
    maxPayable: pesos(3_600_000),
    amount: null,
    decisionDue: '2037-06-21',
  });
  const { bytes } = await findDownload(stage.context(member), fileRoutes.claimReceipt(claim.id));
  expect(await textOfPdf(bytes)).toMatch(
    new RegExp(`${receipt.number}[^]*06/06/2037[^]*Neumonía[^]*21/06/2037`),
  );
  expect(await workFor(member)).toEqual(['claim health.review 2037-06-21']);

  await claim.requestProof(['discharge-report'], medical);
  await readMail();
  stage.on('2037-06-10');
  const documentId = await claim.addDocument('discharge-report', PNG);
  const file = await findDownload(
    stage.context(medical),
    fileRoutes.claimDocument(claim.id, documentId),
  );
  expect(file).toMatchObject({ contentType: 'image/png', fileName: `${receipt.number}-1.png` });
  expect(await stage.call(medical, 'openClaim', { claimId: claim.id })).toEqual({
    declarationId: (await member.member()).declaration?.id,
  });
  await expect(claim.accept(pesos(3_600_000) + 1, medical)).rejects.toThrow('no puede superar');
  await Promise.all([
    claim.accept(pesos(3_600_000), medical),
    claim.accept(pesos(3_600_000), medical),
  ]);
  await readMail();
  expect(await workFor(member)).toEqual(['payout money.manage 2037-06-25']);

  await claim.pay(treasury);
  expect(await claim.read()).toMatchObject({ status: 'paid', amount: pesos(3_600_000) });
  expect(await workFor(member)).toEqual([]);

  await readMail();
  expect(letters.map((letter) => /"heading":"(.*?)"/.exec(letter)?.[1])).toEqual([
    'Recibimos su denuncia',
    'Necesitamos más documentación',
    'Recibimos lo que le pedimos',
    'Aprobamos un pago por su siniestro',
    'Registramos una cuenta para el cobro',
    'Hicimos un pago por su siniestro',
  ]);
  const health = /neumon|daily-allowance|internaci|discharge|2037-06-01/i;
  expect(letters.join()).not.toMatch(health);
  expect(letters.join()).not.toContain('3.600.000');
  expect(await documentsWith(stage, health)).toEqual([`claims/${claim.id}`]);
  expect(await auditedActions(stage, member.uid)).toEqual(
    expect.arrayContaining(['claim-read', 'claim-file-read', 'payout-paid']),
  );

  const sharedClaims = async (isShared?: boolean) => {
    if (isShared !== undefined) await member.call('shareClaim', { claimId: claim.id, isShared });
    return (await stage.get(collections.insured(producer.uid).doc(member.uid))).claims;
  };
  expect(await sharedClaims()).toBeUndefined();
  expect(await sharedClaims(true)).toEqual([
    { number: receipt.number, status: 'paid', reportedOn: '2037-06-06', decisionDue: '2037-07-21' },
  ]);
  expect(await sharedClaims(false)).toBeUndefined();
});

test('a claim is paid once, and only to the account that treasury saw', async () => {
  const { member, stage } = await memberOn('2037-03-01');
  const claim = await fracture(member);
  await claim.accept(pesos(100_000), medical);
  const paying = { payoutId: claim.payoutId(), paidOn: stage.today, reference: '881', revision: 0 };
  await expect(stage.call(treasury, 'markPayoutPaid', paying)).rejects.toThrow('no hay una cuenta');
  const payee = {
    claimId: claim.id,
    holderName: 'Ana',
    taxId: (await member.member()).cuil,
    cbu: SAMPLE_CBU,
  };
  await expect(member.call('setClaimPayee', payee)).rejects.toThrow(
    'vuelva a escribir su contraseña',
  );
  await claim.givePayee();
  await expect(stage.call(treasury, 'markPayoutPaid', paying)).rejects.toThrow(
    'cuenta de destino cambió',
  );
  const twice = ['881', '882'].map((reference) =>
    stage.call(treasury, 'markPayoutPaid', { ...paying, reference, revision: 1 }),
  );
  expect(await refusalsOf(twice)).toEqual([expect.stringContaining('Ya figura pagado')]);
  expect(await claim.read()).toMatchObject({ status: 'paid', amount: pesos(100_000) });
});

test('two claims accepted at once never pass the limit', async () => {
  const { member } = await memberOn('2037-03-01');
  const claims = await Promise.all([fracture(member), fracture(member)]);
  const refusals = await refusalsOf(
    claims.map((claim) => claim.accept(pesos(30_000_000), medical)),
  );
  expect(refusals).toEqual([expect.stringMatching(/superar \$.20\.000\.000/)]);
  expect(await recordsIn(office, collections.payouts, { memberId: member.uid })).toHaveLength(1);
});

test('a phoned claim is dated when it came, and silence accepts it with or without the job', async () => {
  const { member, stage } = await memberOn('2037-02-20');
  const phoned = {
    requestId: randomUUID(),
    memberId: member.uid,
    personId: 'holder',
    benefit: 'fracture',
    eventOn: '2037-02-01',
    description: 'Llamó',
  };
  await expect(
    stage.call(support, 'fileClaim', { ...phoned, reportedOn: '2037-02-04' }),
  ).rejects.toThrow('Revise la fecha o confírmela');
  const filed = await stage.call(support, 'fileClaim', { ...phoned, reportedOn: '2037-02-05' });
  expect(filed).toEqual({
    claimId: expect.any(String),
    number: expect.any(String),
    reportedOn: '2037-02-05',
    decisionDue: '2037-02-20',
  });
  const claim = new SampleClaim(member, filed.claimId);

  const runJob = () => runNamedJob(stage.context('system'), 'claims');
  expect(await runJob()).toMatchObject({ done: 0, failed: 0 });
  stage.on('2037-02-21');
  await expect(claim.reject('Tarde', medical)).rejects.toThrow(
    'aceptado por silencio el 21/02/2037',
  );
  stage.on('2037-02-25');
  expect([await runJob(), await runJob()]).toMatchObject([{ done: 1, failed: 0 }, { done: 0 }]);
  expect((await claim.read()).steps).toMatchObject([
    { kind: 'reported', on: '2037-02-05', by: 'staff' },
    { kind: 'accepted-by-silence', on: '2037-02-21' },
  ]);
  await claim.accept(pesos(100_000), medical);
  await stage.call(treasury, 'markPayoutPaid', {
    payoutId: claim.payoutId(),
    paidBy: 'insurer',
    paidOn: stage.today,
  });
  expect((await member.member()).claims).toMatchObject([{ status: 'paid', isOpen: false }]);
});

test("silence is the system's doing, whoever is the first to store it", async () => {
  const { member, stage } = await memberOn('2037-03-01');
  const claim = await fracture(member);
  stage.on('2037-03-17');
  await claim.givePayee();
  const log = await recordsIn(stage, collections.audit, { memberId: member.uid });
  const actorOf = (action: string) => log.find((entry) => entry.action === action)?.actorId;
  expect(actorOf('claim-accepted-by-silence')).toBe('system');
  expect(actorOf('claim-payee-changed')).toBe(member.uid);
});

test('a payment that is undone is owed again, by the same day, and only once', async () => {
  const { member, stage } = await memberOn('2037-03-01');
  const claim = await fracture(member);
  await claim.accept(pesos(100_000));
  await claim.pay(treasury);
  const { id: payoutId, revision } = await claim.payout();
  const undo = () =>
    stage.call(treasury, 'undoPayoutPayment', { payoutId, revision, cause: 'returned' });
  await Promise.all([undo(), undo()]);
  expect(await claim.payout()).toMatchObject({ status: 'due', undone: [{ reference: '70001' }] });
  expect((await member.member()).claims).toMatchObject([{ status: 'accepted', isOpen: true }]);
  expect(await workFor(member)).toEqual(['payout money.manage 2037-03-16']);
  expect(JSON.stringify(await lettersTo(stage, member.email, /^claim-/))).toContain('devolvió');
  await claim.pay(treasury);
  await expect(undo()).rejects.toThrow('cambió');
  expect(await claim.read()).toMatchObject({ status: 'paid', amount: pesos(100_000) });
});

test("a removed document's file goes once no claim has it", async () => {
  const { member, stage } = await memberOn('2037-03-01');
  const [one, two] = [await fracture(member), await fracture(member)];
  const first = { claimId: one.id, documentId: await one.addDocument('other', PNG) };
  const second = { claimId: two.id, documentId: await two.addDocument('other', PNG) };
  await member.call('removeClaimDocument', first);
  await member.call('removeClaimDocument', first);
  expect(await filesUnder(stage, `claims/${member.uid}/`)).toHaveLength(1);
  await stage.call(medical, 'detachClaimDocument', second);
  expect(await filesUnder(stage, `claims/${member.uid}/`)).toEqual([]);
});

test('a claim takes 30 files, and nothing from another member', async () => {
  const [{ member, stage }, other] = await Promise.all([
    memberOn('2037-03-01'),
    memberOn('2037-03-01'),
  ]);
  const claim = await fracture(member);
  const foreign = new SampleClaim(other.member, claim.id);
  await expect(foreign.addDocument('other', PNG)).rejects.toMatchObject({ code: 'not-found' });
  await expect(other.member.call('withdrawClaim', { claimId: claim.id })).rejects.toMatchObject({
    code: 'not-found',
  });
  await expect(claim.addDocument('other', Buffer.from('texto'))).rejects.toThrow(
    'debe ser una foto',
  );

  await claim.addDocument('other', PNG);
  const [first] = (await claim.read()).documents;
  const documents = Array.from({ length: 28 }, (_, at) => ({ ...first, id: `copy-${at}` }));
  await stage.services.db.doc(collections.claims.doc(claim.id)).update({ documents });
  const three = [1, 2, 3].map(() => claim.addDocument('other', PNG));
  expect(await refusalsOf(three)).toEqual([expect.stringContaining('hasta 30 archivos')]);
  const uploadId = (await claim.read()).documents.at(-1)?.id;
  await member.call('addClaimDocument', { claimId: claim.id, uploadId });
  expect((await claim.read()).documents).toHaveLength(30);
  expect(await filesUnder(stage, 'uploads/')).toEqual([]);
});

test('a care facility is paid only once a reviewer approves it', async () => {
  const { member, stage } = await memberOn('2037-03-01');
  const claim = await fracture(member);
  await claim.accept(pesos(100_000));
  const account = { holderName: 'Clínica de Ejemplo', taxId: '30999999995', cbu: SAMPLE_CBU };
  await claim.givePayee();
  await claim.givePayee({ capacity: 'facility', ...account });
  expect((await claim.payout()).account).toBeNull();
  expect(await workFor(member)).toContain('claim health.review 2037-03-16');
  await stage.call(medical, 'reviewClaimPayee', {
    claimId: claim.id,
    ...account,
    isApproved: true,
  });
  expect((await claim.payout()).account).toEqual(account);
});

test('a withdrawal after a claim waits for a person, and its refund flags the claim', async () => {
  const { member, stage } = await memberOn('2037-02-02');
  const claim = await fracture(member);
  await claim.accept(pesos(100_000));
  const { id: requestId } = await stage
    .on('2037-02-04')
    .call(member, 'makeRequest', { kind: 'withdrawal' });
  expect(await stage.get(collections.requests.doc(requestId))).toMatchObject({
    status: 'open',
    effect: { kind: 'claimed' },
  });
  expect((await member.standing()).state).toBe('active');

  await stage.on('2037-02-20').call(support, 'applyRequest', { requestId, note: 'Consultado' });
  expect((await member.member()).terms).toMatchObject([
    { ending: { reason: 'withdrawal', endsOn: '2037-02-04' } },
  ]);
  await settleRefund(stage, member, 'paid');
  expect((await claim.read()).flag?.cause).toBe('premium-reversed');
  expect((await claim.payout()).isUnderReview).toBe(true);
  await stage.call(medical, 'resolveClaimFlag', {
    claimId: claim.id,
    outcome: 'cancel-unpaid',
    reason: 'Se le devolvió la prima',
  });
  expect((await claim.payout()).status).toBe('cancelled');
  expect(await workFor(member)).toEqual([]);
});

test("a payment's corrected day flags only the claim that it leaves without cover", async () => {
  const { member, stage } = await memberOn('2037-02-01');
  const early = await fracture(member);
  await early.accept(pesos(100_000));
  stage.on('2037-02-05');
  const later = await fracture(member);
  await later.accept(pesos(100_000));
  const [paymentId] = (await member.member()).ledgerIds;
  await stage.call(treasury, 'correctPaymentDay', {
    paymentId,
    paidOn: '2037-02-03',
    note: 'Según el banco',
  });
  expect([(await early.read()).flag?.cause, (await later.read()).flag]).toEqual([
    'cover-changed',
    null,
  ]);
  expect(
    (await auditedActions(stage, member.uid)).filter((action) => action.includes('flag')),
  ).toEqual(['claim-flagged']);
});

test('verify repairs what is derived, and never touches money', async () => {
  const { member, stage } = await memberOn('2037-03-01', { project: privateStage() });
  const claim = await fracture(member);
  await claim.accept(pesos(100_000));
  expect(await findingsOf(stage)).toEqual([]);

  const { db } = stage.services;
  const [path, payoutPath] = [
    collections.claims.doc(claim.id),
    collections.payouts.doc(claim.payoutId()),
  ];
  await db.doc(collections.members.doc(member.uid)).update({ claims: [] });
  await db.doc(path).update({ status: 'paid' });
  await db.doc(payoutPath).update({ amount: 1 });
  expect(await findingsOf(stage, true)).toEqual([
    `users/${member.uid} differs in claims: repaired`,
    `${payoutPath} differs from its claim: needs a person`,
    `${path} differs in status: repaired`,
  ]);
});
