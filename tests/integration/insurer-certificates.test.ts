import { randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { dniOf, formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { list } from '@cobijo/functions/platform/store';
import { beforeEach, expect, test } from 'vitest';
import { paddedTo, PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { auditedActions, filesUnder, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const MONTH = '2027-01';
const stage = privateStage();
const admin = await addAdmin(stage);
const scan = await insurerPdf();
const corrected = await insurerPdf(['Corregido']);

async function covered() {
  const customer = await Customer.covered(stage);
  const { cuil, terms } = await customer.member();
  return Object.assign(customer, { cuil, dni: dniOf(cuil), policy: terms[0]!.policyNumber });
}

async function deliver(fileName: string, bytes: Buffer, options = {}) {
  const uploadId = randomUUID();
  const path = uploadPath(admin.uid, uploadId);
  await writeFile(stage.context('system'), path, bytes, 'application/pdf');
  return { uploadId, fileName, month: MONTH, ...options };
}
const send = (input) => stage.call(admin, 'uploadCertificate', input);
const upload = async (name: string, bytes = scan, options = {}) =>
  send(await deliver(name, bytes, options));
const recordOf = ({ id }) => stage.get(collections.certificateUploads.doc(id));
const fetchAs = async (caller, route) =>
  Buffer.from((await findDownload(stage.context(caller), route)).bytes);
const fileOf = ({ uid }, caller: unknown = { uid }) =>
  fetchAs(caller, fileRoutes.insurerCertificate(uid, MONTH));
const lacks = async ({ uid }) =>
  (await list(stage.services, queries.membersLackingUpload(MONTH), 99)).some(
    ({ id }) => id === uid,
  );
const notFound = { code: 'not-found' };

async function expectNoStrayFile() {
  const records = await recordsIn(stage, collections.certificateUploads);
  expect(await filesUnder(stage, 'insurer-certificates/')).toEqual(
    records.map(({ fileId }) => `insurer-certificates/${fileId}`).sort(),
  );
  expect(await filesUnder(stage, `uploads/${admin.uid}`)).toEqual([]);
}

beforeEach(() => {
  stage.on('2027-01-20');
});

test('a file reaches its member by CUIL, DNI or policy, in its name or its text', async () => {
  const ana = await covered();
  for (const [name, line] of [
    [`${formatCuil(ana.cuil)}.pdf`, ''],
    [`20270131_${ana.dni}.pdf`, ''],
    [`${ana.policy}.pdf`, ''],
    ['a.pdf', `C.U.I.L. ${formatCuil(ana.cuil)}`],
    ['b.pdf', `D.N.I. ${Number(ana.dni).toLocaleString('es-AR')}`],
    ['c.pdf', `Póliza N° ${ana.policy}`],
  ]) {
    expect(await lacks(ana)).toBe(true);
    const bytes = await insurerPdf([line!]);
    const { id, outcome } = await upload(name!, bytes);
    expect([name, outcome]).toEqual([name, 'assigned']);
    expect(await fileOf(ana)).toEqual(bytes);
    expect(await lacks(ana)).toBe(false);
    await stage.call(admin, 'removeCertificate', { id, heldBy: ana.uid });
    await expect(fileOf(ana)).rejects.toMatchObject(notFound);
  }
  await expectNoStrayFile();
});

test('what cannot be matched is kept with its cause, and nobody gets it', async () => {
  const [ana, eva] = [await covered(), await covered()];
  const unpaid = await (await Customer.register(stage)).member();
  const hers = [`CUIL ${ana.cuil}`];
  const forAStranger = await insurerPdf([
    `Asegurado: CUIL ${sampleCuil()}`,
    `Tomador: CUIT ${ana.cuil}`,
  ]);
  for (const [name, bytes, cause, options] of [
    ['scan.pdf', scan, 'unreadable'],
    ['locked.pdf', await insurerPdf(hers, { password: 'secreta' }), 'unreadable'],
    ['bundle.pdf', await insurerPdf(hers, { pages: 31 }), 'unreadable'],
    ['broken.pdf', Buffer.from('%PDF-1.7\nnothing\n%%EOF'), 'unreadable'],
    [`${unpaid.cuil}.pdf`, corrected, 'nobody'],
    ['amount.pdf', await insurerPdf([`Premio $ ${ana.dni}`]), 'nobody'],
    ['number.pdf', await insurerPdf([`Trámite ${ana.dni}`]), 'doubtful'],
    [`${ana.cuil} ${eva.policy}.pdf`, scan, 'several'],
    ['both.pdf', await insurerPdf([...hers, `DNI ${eva.dni}`]), 'several'],
    ['holder.pdf', forAStranger, 'several'],
    [`${ana.cuil}.pdf`, forAStranger, 'several'],
    [`${ana.cuil}.pdf`, scan, 'uncovered', { month: '2026-12' }],
  ] as const) {
    const record = await recordOf(await upload(name, bytes, options));
    expect(record).toMatchObject({ fileName: name, status: 'waiting', cause });
    expect(await fetchAs(admin, fileRoutes.certificateUpload(record.id))).toEqual(bytes);
  }
  expect([await lacks(ana), await lacks(eva)]).toEqual([true, true]);
});

test('a file that is no PDF, is cut short or is over 5 MB is refused and not kept', async () => {
  await expect(upload('a.pdf', PNG)).rejects.toThrow('El archivo no es un PDF.');
  await expect(upload('a.pdf', scan.subarray(0, 200))).rejects.toThrow('incompleto o dañado');
  await expect(upload('a.pdf', paddedTo(scan, 5_242_881))).rejects.toThrow('permitido: 5 MB');
  const missing = { uploadId: randomUUID(), fileName: 'a.pdf', month: MONTH };
  await expect(send(missing)).rejects.toThrow('Error al subir archivo');
  await expect(send({ ...missing, month: '2027-13' })).rejects.toThrow('Elija el mes y el año');
  await expectNoStrayFile();
});

test('repeating a call, a file or its bytes repeats nothing', async () => {
  const ana = await covered();
  const input = await deliver(`${ana.cuil}.pdf`, scan);
  const [{ id }] = await Promise.all([send(input), send(input)]);
  expect(await send(input)).toEqual({ id, outcome: 'unchanged' });
  expect(await upload(`${ana.cuil}.pdf`)).toEqual({ id, outcome: 'unchanged' });
  expect(await upload(`${ana.dni} (copia).pdf`)).toEqual({ id, outcome: 'unchanged' });
  expect(await upload('nadie.pdf')).toEqual(await upload('nadie.pdf'));
  const actions = await auditedActions(stage, ana.uid);
  expect(actions.filter((action) => action === 'certificate-uploaded')).toHaveLength(1);
  expect(await fileOf(ana)).toEqual(scan);
  await expectNoStrayFile();
});

test('a second file replaces the first only knowingly', async () => {
  const ana = await covered();
  const first = await upload(`${ana.cuil}.pdf`);
  const second = await upload(`${ana.cuil}.pdf`, corrected);
  expect(await recordOf(second)).toMatchObject({ status: 'waiting', cause: 'second' });
  const assignment = { id: second.id, memberId: ana.uid };
  await expect(stage.call(admin, 'assignCertificate', assignment)).rejects.toThrow('ya tiene');
  expect(await fileOf(ana)).toEqual(scan);
  await stage.call(admin, 'assignCertificate', { ...assignment, replaces: first.id });
  expect(await fileOf(ana)).toEqual(corrected);

  const batch = { batchId: 'one', mayReplace: true };
  expect((await upload(`${ana.dni}.pdf`, scan, batch)).outcome).toBe('replaced');
  expect((await upload(`${ana.policy}.pdf`, corrected, batch)).outcome).toBe('waiting');
  expect(await fileOf(ana)).toEqual(scan);
  await expectNoStrayFile();
});

test('a reassigned file leaves its first member, and stays put if uploaded again', async () => {
  const [ana, eva] = [await covered(), await covered()];
  const { id } = await upload(`${ana.cuil}.pdf`);
  const move = { id, heldBy: ana.uid, memberId: eva.uid };
  await stage.call(admin, 'assignCertificate', move);
  await stage.call(admin, 'assignCertificate', move);
  await upload(`${ana.cuil}.pdf`);
  await expect(stage.call(admin, 'removeCertificate', move)).rejects.toThrow('Otra persona');
  await expect(fileOf(ana)).rejects.toMatchObject(notFound);
  expect(await fileOf(eva)).toEqual(scan);
  expect([await lacks(ana), await lacks(eva)]).toEqual([true, false]);
});

test('another customer, a producer and a visitor get nothing and change nothing', async () => {
  const ana = await covered();
  const { id } = await upload(`${ana.cuil}.pdf`);
  for (const other of [await covered(), await addProducer(stage)])
    await expect(fileOf(ana, other)).rejects.toMatchObject(notFound);
  await expect(fileOf(ana, 'visitor')).rejects.toMatchObject({ code: 'signed-out' });
  await expect(fetchAs(ana, fileRoutes.certificateUpload(id))).rejects.toMatchObject(notFound);
  for (const name of ['uploadCertificate', 'assignCertificate', 'removeCertificate'] as const)
    await expect(ana.call(name, { id })).rejects.toMatchObject({ code: 'forbidden' });
});

test('the file outlives our own record, and opens only when ours does', async () => {
  const ana = await Customer.declared(stage);
  const transferId = await ana.pay();
  await upload(`${(await ana.member()).cuil}.pdf`);
  // A renewal and its undoing each rewrite our record.
  await review(stage, await ana.pay(), 'rechazada');
  expect(await fileOf(ana)).toEqual(scan);

  await review(stage.on('2027-01-22'), transferId, 'pendiente');
  await expect(fileOf(ana)).rejects.toMatchObject(notFound);
  stage.on('2027-02-05');
  await expect(fileOf(ana)).rejects.toMatchObject(notFound);
  await review(stage.on('2027-01-23'), transferId, 'aprobada');
  expect(await fileOf(ana)).toEqual(scan);

  const ending = { memberId: ana.uid, reason: 'renunciation', day: '2027-01-25', note: 'Pidió' };
  await stage.on('2027-01-25').call(admin, 'endTerm', ending);
  await expect(fileOf(ana)).rejects.toThrow('la cobertura no está vigente');
  stage.on('2027-02-01');
  expect(await fileOf(ana)).toEqual(scan);
});
