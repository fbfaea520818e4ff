import { randomUUID } from 'node:crypto';
import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative, requestRelative } from '@cobijo/dev/stage/family';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, type Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { list } from '@cobijo/functions/platform/store';
import { expect, test } from 'vitest';
import { textOfPdf } from '../support/files';
import { auditedActions, filesUnder, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const ANNUAL = { billing: 'annual' } as const;
const WITH_FAMILY = fileRoutes.enrolmentsWith('active', 'csv', 'family');

const verify = async (holder: Customer) =>
  holder.stage.call('visitor', 'verifyCover', { code: (await holder.member()).verificationCode });

async function certificateText(holder: Customer, month: string) {
  const route = fileRoutes.certificate(holder.uid, month);
  return textOfPdf((await findDownload(holder.stage.context(holder), route)).bytes);
}

/** What the queued messages of a template would say if sent now. */
async function lettersOf({ stage, uid }: Customer, template: string) {
  const fields = { 'content.memberId': uid, 'content.template': template };
  const mail = await recordsIn(stage, collections.mail, fields);
  const letters = await Promise.all(mail.map((each) => writeLetter(stage.context('system'), each)));
  return letters.map((letter) => JSON.stringify(letter));
}

async function exportedLines(stage: Stage, admin: Login, route: string) {
  const { bytes } = await findDownload(stage.context(admin), route);
  return Buffer.from(bytes).toString().trim().split('\r\n');
}

const relativeActionsOf = async ({ stage, uid }: Customer) =>
  (await auditedActions(stage, uid)).filter((action) => action.startsWith('relative'));

test('a child is covered from approval, and not before', async () => {
  const stage = privateStage('2027-02-01');
  const [admin, producer] = [await addAdmin(stage), await addProducer(stage)];
  const ana = await Customer.covered(
    stage,
    { producerDni: producer.dni, cuil: '27992345697' },
    ANNUAL,
  );
  const { declaration } = await ana.member();
  const waiting = () => list(stage.services, queries.familiesWaiting(), 10);
  const exported = (route: string) => exportedLines(stage, admin, route);

  const request = { declarationId: randomUUID(), cuil: sampleCuil('99111222') };
  const relativeId = await requestRelative(ana, request);
  await requestRelative(ana, request);
  const ids = { memberId: ana.uid, relativeId };
  expect(await waiting()).toMatchObject([
    { id: ana.uid, declaration, family: [{ status: 'pending' }] },
  ]);
  expect(await lettersOf(ana, 'relative-requested')).toEqual([
    expect.stringContaining('no tiene cobertura'),
  ]);
  expect(await certificateText(ana, '2027-02')).not.toContain('Mateo');
  expect(await verify(ana)).not.toHaveProperty('family');
  expect(await exported(WITH_FAMILY)).toHaveLength(2);
  for (const caller of [ana, producer])
    await expect(stage.call(caller, 'approveRelative', ids)).rejects.toThrow('no tiene permiso');

  await stage.on('2027-02-10').call(admin, 'approveRelative', ids);
  await stage.on('2027-02-11').call(admin, 'approveRelative', ids);
  await expect(stage.call(admin, 'rejectRelative', { ...ids, reason: 'Tarde' })).rejects.toThrow(
    'ya fue aprobado',
  );
  expect(await waiting()).toEqual([]);
  expect(await lettersOf(ana, 'relative-approved')).toEqual([
    expect.stringContaining('10/02/2027'),
  ]);
  expect(await certificateText(ana, '2027-02')).toMatch(
    /Mateo Paz, CUIL \d\d-99111222-\d Del 10\/02\/2027 al 28\/02\/2027/,
  );
  expect((await verify(ana))?.family).toEqual([
    { name: 'Mateo Paz', maskedDni: '••.•••.222', since: '2027-02-10' },
  ]);
  expect(await exported(fileRoutes.enrolments('active', 'csv'))).toHaveLength(2);
  expect(await exported(WITH_FAMILY)).toEqual([
    expect.stringMatching(
      /;Vínculo;CUIL del titular;Fecha de ingreso;Póliza;Fecha de baja;Premio;Facturación$/,
    ),
    expect.stringMatching(/;Ana;Paz;.*;Titular;27-99234569-7;01\/02\/2027;P-\d+;;529200,00;anual$/),
    expect.stringMatching(
      /-99111222-\d;Mateo;Paz;.*;Hijo o hija;27-99234569-7;10\/02\/2027;P-\d+;;;$/,
    ),
  ]);
  const producersRows = await recordsIn(stage, collections.insured(producer.uid));
  expect(producersRows).toHaveLength(1);
  expect(JSON.stringify(producersRows)).not.toMatch(/mateo|99111222/i);
  expect(await relativeActionsOf(ana)).toEqual(['relative-approved', 'relative-requested']);
});

test('a corrected child stays covered to the end of the month of removal', async () => {
  const stage = privateStage('2027-02-01');
  const [admin, ana] = await Promise.all([addAdmin(stage), Customer.covered(stage, {}, ANNUAL)]);
  stage.on('2027-02-11');
  const relativeId = await insureRelative(ana, {}, admin);
  const ids = { memberId: ana.uid, relativeId };

  const [child] = (await ana.member()).family;
  await stage.call(admin, 'correctRelative', {
    ...child,
    ...ids,
    firstName: 'Matías',
    note: 'Según DNI',
  });
  expect(await certificateText(ana, '2027-02')).toContain('Matías Paz');

  await ana.call('removeRelative', { relativeId });
  await ana.call('removeRelative', { relativeId });
  expect(await lettersOf(ana, 'relative-removed')).toEqual([expect.stringContaining('01/03/2027')]);
  stage.on('2027-02-28');
  expect((await verify(ana))?.family).toHaveLength(1);
  stage.on('2027-03-01');
  expect(await verify(ana)).not.toHaveProperty('family');
  expect(await exportedLines(stage, admin, WITH_FAMILY)).toHaveLength(2);
  expect(await certificateText(ana, '2027-02')).toContain('Matías Paz');
  expect(await relativeActionsOf(ana)).toEqual([
    'relative-approved',
    'relative-corrected',
    'relative-removed',
    'relative-requested',
  ]);
});

test('a person is insured once, and only the admin learns where', async () => {
  const stage = privateStage();
  const [ana, eva] = [
    await Customer.covered(stage),
    await Customer.covered(stage, { firstName: 'Eva' }),
  ];
  const cuil = sampleCuil();
  const first = await insureRelative(ana, { cuil });
  const declarationId = await ana.upload(await sampleDeclaration());
  await expect(requestRelative(ana, { cuil, declarationId, form: null })).rejects.toThrow(
    'ya está en el grupo familiar',
  );
  expect(await filesUnder(stage, `uploads/${ana.uid}`)).toEqual([]);

  const upload = { declarationId: await eva.upload(await sampleDeclaration()), form: null };
  const child = { memberId: eva.uid, relativeId: await requestRelative(eva, { cuil, ...upload }) };
  const partner = {
    memberId: eva.uid,
    relativeId: await requestRelative(eva, { relation: 'partner', cuil: ana.registration.cuil }),
  };
  await expect(stage.call('system', 'approveRelative', child)).rejects.toThrow(
    'grupo familiar de Ana Paz',
  );
  await expect(stage.call('system', 'approveRelative', partner)).rejects.toThrow('su propio plan');

  await eva.call('removeRelative', { relativeId: first });
  expect((await ana.member()).family).toMatchObject([{ endsOn: null }]);
  await stage.call('system', 'endRelative', {
    memberId: ana.uid,
    relativeId: first,
    when: 'today',
    note: 'Error',
  });
  await stage.call('system', 'approveRelative', child);
  await stage.call('system', 'rejectRelative', {
    ...partner,
    reason: 'Falta el informe cardiológico',
  });
  expect((await eva.member()).family).toMatchObject([
    { status: 'approved' },
    { status: 'rejected' },
  ]);
  expect((await stage.get(collections.familyHealth.doc(eva.uid))).relatives).toMatchObject([
    { rejectionReason: null },
    { rejectionReason: 'Falta el informe cardiológico' },
  ]);
  const letters = await lettersOf(eva, 'relative-rejected');
  expect(letters).toEqual([expect.stringContaining('el motivo en su cuenta')]);
  expect(JSON.stringify([letters, await recordsIn(stage, collections.audit)])).not.toContain(
    'cardiológico',
  );

  await eva.call('removeRelative', { relativeId: partner.relativeId });
  expect((await eva.member()).family).toHaveLength(1);
});

test('twins who turn 21 cost one visit of the reminder job and one notice, a month ahead', async () => {
  const stage = privateStage();
  const ana = await Customer.covered(stage, {}, ANNUAL);
  for (const firstName of ['Mateo', 'Inés'])
    await insureRelative(ana, { firstName, birthDate: '2006-06-15' });
  const visitsOn = async (day: string) =>
    (await runNamedJob(stage.on(day).context('system'), 'reminders')).done;

  expect(await visitsOn('2027-05-31')).toBe(0);
  expect(await visitsOn('2027-06-01')).toBe(1);
  expect(await visitsOn('2027-06-30')).toBe(0);
  expect(await lettersOf(ana, 'child-ageing-out')).toEqual([
    expect.stringContaining('La cobertura de Mateo e Inés termina el 30/06/2027'),
  ]);
  expect((await verify(ana))?.family).toHaveLength(2);
  stage.on('2027-07-01');
  expect(await verify(ana)).not.toHaveProperty('family');

  // A disability declared late restores cover, except for the twin who has bought a plan since.
  const [mateo, ines] = (await ana.member()).family;
  await Customer.covered(stage, { cuil: mateo?.cuil });
  const markDisabled = (child: typeof mateo) =>
    stage.call('system', 'correctRelative', {
      ...child,
      memberId: ana.uid,
      relativeId: child?.id,
      isTotallyDisabled: true,
      note: 'Según certificado',
    });
  await expect(markDisabled(mateo)).rejects.toThrow('su propio plan');
  await markDisabled(ines);
  expect((await verify(ana))?.family).toMatchObject([{ name: 'Inés Paz' }]);
});
