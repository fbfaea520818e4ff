import { Customer } from '@cobijo/dev/stage/customer';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { oldCuil, oldRow } from '@cobijo/domain/testing/import-rows';
import { collections } from '@cobijo/domain/registry/collections';
import { importedUidOf } from '@cobijo/functions/previous-system/import/judge-row';
import { expect, test } from 'vitest';
import { importInto, memberOf, outcomesOf } from '../support/import';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

async function verifiedAccount(stage, serial: number, details = {}) {
  const email = `anterior-${serial}@example.com`;
  const customer = await Customer.register(stage, { email, cuil: oldCuil(serial), ...details });
  await stage.services.auth.updateUser(customer.uid, { emailVerified: true });
  return customer;
}

test('a policy joins an account that is here only when it is safely the same person’s', async () => {
  const stage = privateStage();
  const register = (serial) =>
    Customer.register(stage, { email: `anterior-${serial}@example.com`, cuil: oldCuil(serial) });
  const [verified, unverified, other] = await Promise.all([1, 2, 3].map(register));
  for (const { uid } of [verified, other])
    await stage.services.auth.updateUser(uid, { emailVerified: true });
  const admin = await addAdmin(stage, 'anterior-4@example.com');
  await Customer.covered(stage, { cuil: oldCuil(5) });

  const rows = [1, 2, 4, 5].map((serial) => oldRow(serial));
  rows.push(oldRow(3, { cuil: oldCuil(33) }), oldRow(6, { dni_productor: '99000777' }));
  const results = await importInto(stage, rows, { invites: true });
  expect(outcomesOf(results)).toEqual([
    'attached active',
    expect.stringMatching(/sin verificar/),
    expect.stringMatching(/administrador/),
    expect.stringMatching(/CUIL ya es de otro titular/),
    expect.stringMatching(/otro CUIL/),
    expect.stringMatching(/productor aprobado con DNI 99000777/),
  ]);
  expect(results[0].outcome.isInvited).toBe(false);
  expect(await verified.member()).toMatchObject({ lastName: 'Muñoz', city: 'Rosario' });
  expect(await unverified.ledger()).toEqual([]);
  expect((await stage.services.auth.listUsers()).users).toHaveLength(5);
  await expect(stage.call(admin, 'importMember', results[1].member)).rejects.toMatchObject({
    code: 'forbidden',
  });
});

test("a row with only an account's address renames nobody, and no row takes a client", async () => {
  const stage = privateStage();
  const [own, rival] = await Promise.all([addProducer(stage), addProducer(stage)]);
  const customer = await verifiedAccount(stage, 1, { producerDni: own.dni });
  const before = await customer.member();

  expect(outcomesOf(await importInto(stage, [oldRow(1, { cuil: '0' })]))).toEqual([
    expect.stringMatching(/otra fecha de nacimiento/),
  ]);
  expect(await customer.member()).toEqual(before);

  const row = oldRow(1, { cuil: '0', dob: before.birthDate, dni_productor: rival.dni });
  expect(outcomesOf(await importInto(stage, [row]))).toEqual(['attached active']);
  expect(await customer.member()).toMatchObject({ cuil: before.cuil, producerId: own.uid });
  expect(await recordsIn(stage, collections.insured(rival.uid))).toEqual([]);
});

test('a login left by a run that was cut short keeps what its owner has done with it', async () => {
  const stage = privateStage();
  const email = 'anterior-1@example.com';
  const uid = importedUidOf(email);
  await stage.services.auth.createUser({ uid, email, emailVerified: true });
  await stage.call({ uid }, 'saveProfile', sampleRegistration(stage.today, { cuil: oldCuil(1) }));
  const { referenceCode, healthConsent } = await memberOf(stage, 1);

  expect(outcomesOf(await importInto(stage, [oldRow(1)]))).toEqual(['attached active']);
  expect(await memberOf(stage, 1)).toMatchObject({ referenceCode, healthConsent });
});

test('an erased member is not imported again, whether or not the import made their account', async () => {
  const stage = privateStage();
  await verifiedAccount(stage, 2);
  const rows = [1, 2].map((serial) => oldRow(serial, { fecha_cobro_cobijo_plus: '2026-03-20' }));
  expect(outcomesOf(await importInto(stage, rows))).toEqual(['created lapsed', 'attached lapsed']);
  for (const { id: uid } of await recordsIn(stage, collections.members)) {
    const { id: requestId } = await stage.call({ uid }, 'makeRequest', { kind: 'deletion' });
    await stage.call('system', 'eraseMember', { requestId });
  }

  const results = await importInto(stage, rows, { invites: true });
  const erased = { isInvited: false, warnings: [expect.stringMatching(/se eliminó/)] };
  expect(results.map(({ outcome }) => outcome)).toMatchObject([erased, erased]);
  expect(await recordsIn(stage, collections.members)).toEqual([]);
  expect((await stage.services.auth.listUsers()).users).toEqual([]);
});
