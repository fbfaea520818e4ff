import { DEMO_ACCOUNTS } from '@cobijo/dev/demo/accounts';
import { Customer } from '@cobijo/dev/stage/customer';
import { bornYearsAgo, insureRelative } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { relativeStateOn } from '@cobijo/domain/cover/family/family-cover';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { auditedActions, documentsWith, recordsIn } from '../support/records';
import { openRelease } from '../support/releases';
import { privateStage, removeProject } from '../support/stages';
import { invite } from '../support/team';

const HEALTH = /isTotallyDisabled|cardiológico|discapacidad/;

const holdersOfHealth = async (stage: Stage) => [
  ...new Set((await documentsWith(stage, HEALTH)).map((path) => path.split('/')[0])),
];

async function statesOfFamily(stage: Stage, uid: string) {
  const { family, membership } = await stage.get(collections.members.doc(uid));
  return family.map((relative) => relativeStateOn(relative, membership, stage.today));
}

/** The frozen data has no such facts, so its demo family is given some, in that release's shape. */
async function releaseWithHealthFacts() {
  const stage = privateStage();
  onTestFinished(() => removeProject(stage));
  await openRelease(stage, '1.0.0');
  const { uid } = await stage.services.auth.getUserByEmail(DEMO_ACCOUNTS.customer);
  const { family, membership } = await stage.get(collections.members.doc(uid));
  const [partner, child] = family;
  stage.on(membership.judgedOn);
  const rejected = { status: 'rejected', enteredOn: null, rejectionReason: 'Informe cardiológico' };
  await stage.services.db.doc(collections.members.doc(uid)).update({
    family: [
      { ...partner, ...rejected },
      { ...child, birthDate: bornYearsAgo(25, stage.today), isTotallyDisabled: true },
    ],
  });
  const [entry] = await recordsIn(stage, collections.audit, { memberId: uid });
  await stage.services.db.doc(collections.audit.doc('old')).set({
    ...entry,
    id: 'old',
    action: 'relative-corrected',
    details: { relativeId: child!.id, note: 'Trajo el certificado de discapacidad' },
  });
  return { stage, uid };
}

async function demoteNewOwner(stage: Stage) {
  const { uid } = await addStaff(stage, ['owner']);
  await stage.call('system', 'changeStaffRoles', { uid, roles: ['support'] });
}

test.each<[string, (stage: Stage) => Promise<unknown>]>([
  ['a repair', (stage) => verifyBooks(stage.context('system'), { repair: true })],
  ['granting a limited role', (stage) => addStaff(stage, ['support'])],
  ['inviting to a limited role', (stage) => invite(stage, 'system', ['treasury'])],
  ['demoting an owner', demoteNewOwner],
])('%s moves the health facts of release 1.0.0, and loses none', async (_, migrate) => {
  const { stage, uid } = await releaseWithHealthFacts();
  const seen = async () => ({
    states: await statesOfFamily(stage, uid),
    facts: (await stage.call('system', 'readHealthFile', { memberId: uid })).relatives,
  });
  const before = await seen();
  expect(before).toMatchObject({
    states: ['rejected', 'covered'],
    facts: [{ rejectionReason: 'Informe cardiológico' }, { isTotallyDisabled: true }],
  });
  expect(await holdersOfHealth(stage)).toEqual(['audit', 'users']);

  await migrate(stage);

  expect(await holdersOfHealth(stage)).toEqual(['familyHealth', 'healthNotes']);
  expect(await seen()).toEqual(before);
  expect((await stage.call('system', 'readHealthFile', { memberId: uid })).notes).toMatchObject([
    { action: 'relative-corrected', text: 'Trajo el certificado de discapacidad' },
  ]);
  const { bytes } = await findDownload(stage.context({ uid }), fileRoutes.personalData);
  const { account } = JSON.parse(strFromU8(unzipSync(bytes)['datos.json']!));
  expect(account.family).toMatchObject(
    before.facts.map(({ relativeId: id, ...facts }) => ({ id, ...facts })),
  );
});

test('a disabled child keeps their cover past the age limit, with no job running', async () => {
  const stage = privateStage('2027-01-15');
  const ana = await Customer.covered(stage);
  // Both turn 21 in December 2027.
  const twin = { birthDate: '2006-12-10' };
  await insureRelative(ana, { ...twin, isTotallyDisabled: true });
  await insureRelative(ana, twin);
  const [first, second] = (await ana.member()).family;
  expect(Object.keys(first!).sort()).toEqual(Object.keys(second!).sort());

  await ana.pay({ billing: 'annual' });
  expect(await statesOfFamily(stage.on('2028-01-01'), ana.uid)).toEqual(['covered', 'ended']);
  expect((await verifyBooks(stage.context('system'))).findings).toEqual([]);
});

test('support corrects a child without learning of a disability, or changing it', async () => {
  const stage = privateStage();
  const [ana, support, medical] = await Promise.all([
    Customer.covered(stage),
    addStaff(stage, ['support']),
    addStaff(stage, ['medical']),
  ]);
  const memberId = ana.uid;
  const relativeId = await insureRelative(ana, { isTotallyDisabled: true });
  const child = { ...(await ana.member()).family[0], memberId, relativeId, note: 'Un error' };
  const isDisabled = async () =>
    (await stage.call(medical, 'readHealthFile', { memberId })).relatives[0]?.isTotallyDisabled;

  await stage.call(support, 'correctRelative', { ...child, firstName: 'Matías' });
  const adult = { ...child, birthDate: addMonths(stage.today, -12 * 30) };
  await expect(stage.call(support, 'correctRelative', adult)).rejects.toMatchObject({
    fields: { birthDate: expect.stringContaining('límite de 21 años') },
  });
  const cured = { ...child, isTotallyDisabled: false, editedFields: ['isTotallyDisabled'] };
  await expect(stage.call(support, 'correctRelative', cured)).rejects.toThrow('Solo Auditoría');
  expect(await isDisabled()).toBe(true);

  await stage.call(medical, 'correctRelative', { ...cured, note: 'Venció su discapacidad' });
  expect(await isDisabled()).toBe(false);
  expect(await holdersOfHealth(stage)).toEqual(['familyHealth', 'healthNotes']);
  const readings = (await auditedActions(stage, memberId)).filter((action) => /read$/.test(action));
  expect(readings).toEqual(['health-file-read', 'health-file-read']);
});
