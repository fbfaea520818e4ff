import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { review } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { pesos } from '@cobijo/domain/shared/money';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import { answerWith, oldCuil, oldRow, oldTransfer } from '@cobijo/domain/testing/import-rows';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { totalOf } from '@cobijo/functions/platform/store';
import { expect, onTestFinished, test, vi } from 'vitest';
import { textOfPdf } from '../support/files';
import { importInto, memberOf, outcomesOf } from '../support/import';
import { findingsIn } from '../support/payouts';
import { auditedActions, recordsIn } from '../support/records';
import { privateStage, projectIdOf } from '../support/stages';

const CHARGE = 'fecha_cobro_cobijo_plus';

const outbox = async (stage) =>
  (await recordsIn(stage, collections.mail))
    .map(
      ({ to, content }) =>
        `${to.split('@')[0]} ${'kind' in content ? content.kind : content.template}`,
    )
    .sort();
const runJobs = async (stage, day) => {
  for (const job of ['reminders', 'certificates'] as const)
    await runNamedJob(stage.on(day).context('system'), job);
};

/** When each record was last written. */
async function versionsIn({ services: { db } }) {
  const snapshots = await Promise.all((await db.listCollections()).map((each) => each.get()));
  return snapshots.flatMap(({ docs }) => docs.map((doc) => [doc.ref.path, doc.updateTime]));
}

/** Someone active, in grace, suspended, lapsed and with no plan. */
const oneInEachState = (producer: { dni: string }) => [
  oldRow(1, {
    dni_productor: producer.dni,
    facturacion: 'semestral',
    fecha_ingreso: '2025-04-03',
  }),
  oldRow(2, { [CHARGE]: '2027-01-20' }),
  oldRow(3, { [CHARGE]: '2026-12-20' }),
  oldRow(4, { [CHARGE]: '2026-03-20' }),
  oldRow(5, { [CHARGE]: '0', nombre_plan_cobijo_plus: '0', cuil: '0' }),
];

test('a preview and a second run write nothing, and our own export reads back', async () => {
  const stage = privateStage();
  const [admin, producer] = [await addAdmin(stage), await addProducer(stage)];
  const rows = oneInEachState(producer);
  const states = ['active', 'grace', 'suspended', 'lapsed', 'none'];
  const empty = await versionsIn(stage);
  const preview = await importInto(stage, rows, { isPreview: true, invites: true });
  expect(outcomesOf(preview)).toEqual(states.map((state) => `created ${state}`));
  expect(await versionsIn(stage)).toEqual(empty);
  expect((await stage.services.auth.listUsers()).users).toHaveLength(2);

  expect(outcomesOf(await importInto(stage, rows))).toEqual(outcomesOf(preview));
  const imported = await versionsIn(stage);
  expect(outcomesOf(await importInto(stage, rows))).toEqual(
    states.map((each) => `unchanged ${each}`),
  );
  expect(await versionsIn(stage)).toEqual(imported);

  // An empty project takes the export for the same people.
  for (const format of ['csv', 'xlsx']) {
    const { bytes } = await findDownload(
      stage.context(admin),
      fileRoutes.enrolments('covered', format),
    );
    const elsewhere = await importInto(privateStage(), bytes, { isPreview: true });
    expect(elsewhere.map(({ member }) => `${member.chargeDate} ${member.phone}`).sort()).toEqual([
      '2027-01-20 +541155550123',
      '2027-02-20 +541155550123',
    ]);
    expect(outcomesOf(elsewhere).sort()).toEqual(['created active', 'created grace']);
  }
});

test('an imported member is a member like any other', async () => {
  const stage = privateStage();
  const producer = await addProducer(stage);
  const staffMail = await outbox(stage);
  await importInto(stage, oneInEachState(producer));

  const { id: uid, membership, verificationCode, healthConsent } = await memberOf(stage, 1);
  const { policyNumber } = membership.term;
  expect(healthConsent).toBeNull();
  expect(await auditedActions(stage, uid)).toEqual(['member-imported', 'member-registered']);
  expect(await recordsIn(stage, collections.ledger, { memberId: uid })).toMatchObject([
    {
      kind: 'opening',
      amount: 0,
      producerId: null,
      periods: [{ months: 0, billing: 'semiannual' }],
    },
  ]);
  const takings = () => totalOf(stage.services, queries.takingsIn(stage.today.slice(0, 7)));
  const commissions = () => recordsIn(stage, collections.commissions(producer.id));
  expect([await takings(), await commissions()]).toEqual([0, []]);
  for (const id of [`cuil-${oldCuil(1)}`, `policy-${policyNumber}`])
    expect(await stage.get(collections.reservations.doc(id))).toMatchObject({ memberId: uid });
  expect(await stage.get(collections.insured(producer.id).doc(uid))).toMatchObject({
    chargeDate: '2027-02-20',
  });
  const certificate = await findDownload(
    stage.context({ uid }),
    fileRoutes.certificate(uid, '2027-01'),
  );
  expect(await textOfPdf(certificate.bytes)).toMatch(new RegExp(`${policyNumber}.*03/04/2025`));
  expect(await stage.call('visitor', 'verifyCover', { code: verificationCode })).toMatchObject({
    isCovered: true,
  });

  await runJobs(stage, '2027-01-31');
  expect(await outbox(stage)).toEqual(staffMail);
  await runJobs(stage, '2027-02-19');
  expect((await outbox(stage)).filter((each) => !staffMail.includes(each))).toEqual([
    'anterior-1 certificate-ready',
    'anterior-1 renewal',
    'anterior-2 certificate-ready',
    'anterior-2 grace-ending',
  ]);

  const member = await memberOf(stage, 1);
  await stage.call({ uid }, 'saveProfile', {
    ...Object.fromEntries(Object.entries(member).filter(([, value]) => typeof value === 'string')),
    producerDni: producer.dni,
    healthConsent: true,
  });
  const order = await stage.call({ uid }, 'placeOrder', { planId: 'esencial', billing: 'monthly' });
  const report = { orderId: order.id, bankReference: '1', amount: '49000', paidOn: stage.today };
  await review(stage, (await stage.call({ uid }, 'reportTransfer', report)).transferId, 'aprobada');
  expect((await memberOf(stage, 1)).membership.term).toMatchObject({
    policyNumber,
    chargeDate: '2027-03-20',
  });
  expect(await takings()).toBe(pesos(49_000));
  expect(await commissions()).toMatchObject([{ commission: pesos(4900) }]);
  expect(await findingsIn(stage)).toEqual([]);

  const [later] = await importInto(stage, [oldRow(2, { [CHARGE]: '2027-02-20' })]);
  expect(later.outcome.warnings.join()).toMatch(/20\/02\/2027 y aquí es el 20\/01\/2027/);
});

test('a pending transfer gives no cover until an admin approves it', async () => {
  const stage = privateStage();
  const admin = await addAdmin(stage);
  const rows = [oldRow(1, { fecha_ingreso: '2025-04-03' }), oldRow(2), oldRow(3), oldRow(4)];
  const pending = [
    oldTransfer(1, { monto: '529200' }),
    oldTransfer(2, { monto: '1' }),
    oldTransfer(3, { status: 'rechazada' }),
    oldTransfer(4),
    oldTransfer(4, { n_referencia: 'otra' }),
  ];
  const results = await importInto(stage, rows, { pending });
  expect(outcomesOf(results)).toEqual(
    ['pending', 'pending', 'none', 'pending'].map((state) => `created ${state}`),
  );
  expect(results[1].outcome.warnings.join()).toMatch(/no coincide con ningún precio/);
  await importInto(stage, rows, { pending });
  expect(await recordsIn(stage, collections.ledger)).toEqual([]);
  expect(await outbox(stage)).toEqual([]);

  const transfers = await recordsIn(stage, collections.transfers, { status: 'pendiente' });
  transfers.sort((a, b) => a.holder.email.localeCompare(b.holder.email));
  const { memberId, declarationId } = transfers[0];
  const note = await findDownload(
    stage.context(admin),
    fileRoutes.declaration(memberId, declarationId),
  );
  expect(await textOfPdf(note.bytes)).toContain('anterior.example.com/declaraciones/1.pdf');
  const holds = [];
  for (const { id } of transfers)
    holds.push((await review(stage, id, 'aprobada', {}, admin)).holdReason);
  expect(holds).toEqual([null, 'wrong-amount', null, 'order-paid']);
  expect((await memberOf(stage, 1)).membership).toMatchObject({
    state: 'active',
    term: { anchor: '2027-01-21', chargeDate: '2028-01-21', enteredOn: '2025-04-03' },
  });
  expect(await findingsIn(stage)).toEqual([]);
});

test('a run that was cut short is finished by the next, and invites each member once', async () => {
  const stage = privateStage();
  const prices = { plus: '115.000', senior: '195.000' };
  await stage.call('system', 'setPrices', { ...prices, from: '2027-02-01', esencial: '55.000' });
  await stage.call('system', 'setPrices', { ...prices, from: '2027-04-01', esencial: '60.000' });
  const rows = [oldRow(1), oldRow(2)];
  vi.spyOn(stage.on('2027-02-05').services.db, 'runTransaction').mockRejectedValueOnce(
    new Error('The connection dropped'),
  );
  expect(outcomesOf(await importInto(stage, rows)).sort()).toEqual([
    expect.stringMatching(/^Falló .*Repita el comando/),
    'created active',
  ]);
  await importInto(stage, rows, { invites: true });
  const again = await importInto(stage, rows, { invites: true });
  expect(again.map(({ outcome }) => outcome.isInvited)).toEqual([false, false]);
  expect(await recordsIn(stage, collections.ledger)).toHaveLength(2);
  // The price in force needs no notice. The one to come does.
  expect(await outbox(stage)).toEqual(
    [1, 2].flatMap((each) => [`anterior-${each} invitation`, `anterior-${each} price-notice`]),
  );
  const { id: memberId } = await memberOf(stage, 1);
  const payment = { planId: 'esencial', billing: 'monthly', paidOn: stage.today, note: 'En caja' };
  const paying = (amount) =>
    stage.call('system', 'recordPayment', {
      ...payment,
      memberId,
      amount,
      requestId: amount.repeat(4),
    });
  await expect(paying('49000')).rejects.toMatchObject({ name: 'Refusal' });
  const { paymentId } = await paying('55000');
  expect((await stage.get(collections.ledger.doc(paymentId))).periods[0].price).toBe(pesos(55_000));

  const fields = { 'content.template': 'invitation', 'content.memberId': memberId };
  const [mail] = await recordsIn(stage, collections.mail, fields);
  const letter = await writeLetter(stage.context('system'), mail);
  expect(letter.button.url).toMatch(/\/nueva-contrasena\?oobCode=/);
  await stage.services.auth.updateUser(memberId, { password: 'una-clave-nueva' });
  expect(await writeLetter(stage.context('system'), mail)).toBeNull();
});

test('the command lists a bad row, imports the rest and exits with 1', async () => {
  const stage = privateStage();
  await stage.services.db.doc(DEMO_CLOCK_PATH).set({ today: '2099-01-31' });
  const folder = mkdtempSync(join(tmpdir(), 'import-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const rows = [oldRow(1, { [CHARGE]: '2099-02-20' }), oldRow(2, { [CHARGE]: 'pronto' })];
  writeFileSync(join(folder, 'nominas.json'), answerWith(rows));
  const command = ['--import', 'tsx', 'dev/commands/import-members.ts', 'nominas.json', '--apply'];
  const env = { ...process.env, GCLOUD_PROJECT: projectIdOf(stage), INIT_CWD: folder };
  const { code, output } = await new Promise<{ code; output }>((resolve) => {
    execFile(process.execPath, command, { env }, (error, output) =>
      resolve({ code: error?.code, output }),
    );
  });
  expect(output).toContain('registro 1 (anterior-1@example.com): cuenta nueva; Activo');
  expect(output).toContain('registro 2 (anterior-2@example.com): Fecha de cobro «pronto»');
  expect(output).toMatch(/Falta --pending[^]*Importados: 1 \(Activo: 1\)[^]*Sin importar: 1/);
  expect(code).toBe(1);
  expect(await recordsIn(stage, collections.members)).toHaveLength(1);
});
