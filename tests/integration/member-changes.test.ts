import { Customer, review } from '@cobijo/dev/stage/customer';
import { sampleCuil, sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const { auth, db } = stage.services;
const admin = await addAdmin(stage);
const note = 'Lo pidió por teléfono';

const act = (name, { uid }, input = {}) =>
  stage.call({ uid: admin.uid }, name, { memberId: uid, note, ...input });
const correct = (customer, changes) =>
  act('correctProfile', customer, { ...customer.registration, ...changes });
const audited = ({ uid }, action) => recordsIn(stage, collections.audit, { memberId: uid, action });

async function lettersTo(to, template) {
  const queued = await recordsIn(stage, collections.mail, { to, 'content.template': template });
  return Promise.all(queued.map((mail) => writeLetter(stage.context('system'), mail)));
}

beforeEach(() => {
  stage.on('2027-01-31');
});
afterEach(() => {
  vi.restoreAllMocks();
});

test.each([
  'correctProfile',
  'changeEmail',
  'changeProducer',
  'requestDeclaration',
  'recordPayment',
  'annulPayment',
  'correctPaymentDay',
  'endTerm',
] as const)('%s is for admins, and needs a reason', async (name) => {
  await expect(stage.call({ uid: 'customer' }, name)).rejects.toMatchObject({ code: 'forbidden' });
  await expect(act(name, { uid: 'anyone' }, { note: ' ' })).rejects.toMatchObject({
    fields: { note: 'Indique el motivo' },
  });
});

describe('correcting a profile', () => {
  test('moves the CUIL and the pending transfer, once', async () => {
    const customer = await Customer.covered(stage);
    const transferId = await customer.report(await customer.order());
    const { cuil: previousCuil } = await customer.member();
    const changes = { cuil: sampleCuil(), lastName: 'Ñáñez', birthDate: '1970-05-05' };
    await Promise.all([correct(customer, changes), correct(customer, changes)]);

    const member = await customer.member();
    expect(member).toMatchObject({ lastName: 'Ñáñez', searchWords: { nanez: true } });
    expect(await stage.get(collections.transfers.doc(transferId))).toMatchObject({
      holder: { cuil: member.cuil, name: `${member.firstName} Ñáñez` },
      revision: 2,
    });
    expect(await audited(customer, 'profile-corrected')).toMatchObject([
      {
        actorId: admin.uid,
        memberName: `${member.firstName} Ñáñez`,
        details: { note, previousCuil },
      },
    ]);
    expect(await review(stage, transferId, 'aprobada')).toEqual({ holdReason: null });
    const heir = await Customer.covered(stage, { cuil: previousCuil });
    expect((await heir.standing()).state).toBe('active');
    await expect(Customer.covered(stage, { cuil: member.cuil })).rejects.toThrow('con este CUIL');
  });

  test("refuses another member's CUIL or none, and reserves nothing for someone unpaid", async () => {
    const [owner, unpaid] = await Promise.all([Customer.covered(stage), Customer.register(stage)]);
    await expect(correct(unpaid, { cuil: owner.registration.cuil })).rejects.toThrow(owner.email);
    await expect(correct(owner, { cuil: '' })).rejects.toMatchObject({
      fields: { cuil: 'Este campo es obligatorio' },
    });
    const cuil = sampleCuil();
    await correct(unpaid, { cuil });
    await correct(owner, { cuil });
    expect((await owner.member()).cuil).toBe((await unpaid.member()).cuil);
  });
});

describe('changing the sign-in e-mail', () => {
  const addressesOf = async (customer) => [
    (await auth.getUser(customer.uid)).email,
    (await customer.member()).email,
  ];

  test('moves both, ends the sessions and tells both addresses, once', async () => {
    const customer = await Customer.register(stage);
    await auth.updateUser(customer.uid, { emailVerified: true });
    const revoke = vi.spyOn(auth, 'revokeRefreshTokens');
    const email = sampleEmail('nuevo');
    await act('changeEmail', customer, { email: email.toUpperCase() });
    await act('changeEmail', customer, { email });

    expect(await addressesOf(customer)).toEqual([email, email]);
    expect((await auth.getUser(customer.uid)).emailVerified).toBe(false);
    expect(revoke.mock.calls).toEqual([[customer.uid]]);
    expect(await audited(customer, 'email-changed')).toMatchObject([
      { details: { note, email, previousEmail: customer.email } },
    ]);
    const toPrevious = JSON.stringify(await lettersTo(customer.email, 'email-changed'));
    expect(toPrevious).toContain('ya no sirve para ingresar');
    expect(toPrevious).not.toContain(email);
    expect(await lettersTo(email, 'email-changed')).toMatchObject([
      { button: { label: 'Ir a mi cuenta' } },
    ]);
    expect(await lettersTo(email, 'verify-address')).toMatchObject([
      { heading: 'Confirme su correo' },
    ]);
  });

  test("support's change waits in the owner's queue, and opens nothing until it is approved", async () => {
    const [customer, agent] = await Promise.all([
      Customer.register(stage),
      addStaff(stage, ['support', 'medical', 'treasury']),
    ]);
    const about = { memberId: customer.uid, note };
    const [first, email] = [sampleEmail('primero'), sampleEmail('nuevo')];
    const queued = () =>
      recordsIn(stage, collections.work, { kind: 'emailProposal', memberId: customer.uid });
    await expect(
      stage.call(agent, 'changeEmail', { ...about, email: agent.email }),
    ).rejects.toThrow('ya se encuentra en uso');
    await stage.call(agent, 'changeEmail', { ...about, email: first });
    await stage.call(admin, 'discardEmailProposal', { ...about, email: first });
    expect(await queued()).toEqual([]);

    await stage.call(agent, 'changeEmail', { ...about, email });
    await stage.call(agent, 'changeEmail', { ...about, email });
    await stage.call(admin, 'discardEmailProposal', { ...about, email: first });
    await stage.call('visitor', 'requestPasswordReset', { email });
    expect(await addressesOf(customer)).toEqual([customer.email, customer.email]);
    expect(await recordsIn(stage, collections.mail, { to: email })).toEqual([]);
    expect(await audited(customer, 'email-proposed')).toHaveLength(2);
    expect(await queued()).toMatchObject([
      { audience: 'emails.approve', detail: `Lo pidió ${agent.email}` },
    ]);

    await act('changeEmail', customer, { email });
    expect(await addressesOf(customer)).toEqual([email, email]);
    expect(await queued()).toEqual([]);
  });

  test('refuses a taken address, and an account with a role', async () => {
    const customer = await Customer.register(stage);
    await expect(act('changeEmail', customer, { email: admin.email })).rejects.toThrow(
      'ya se encuentra en uso',
    );
    await auth.updateUser(customer.uid, { emailVerified: true });
    await stage.call('system', 'grantAdmin', { email: customer.email });
    await expect(
      act('changeEmail', customer, { email: sampleEmail('otro') }),
    ).rejects.toMatchObject({ code: 'forbidden' });
    expect(await addressesOf(customer)).toEqual([customer.email, customer.email]);
  });

  test('puts the login back when the record cannot be written', async () => {
    const customer = await Customer.register(stage);
    await auth.updateUser(customer.uid, { emailVerified: true });
    vi.spyOn(db, 'runTransaction').mockRejectedValueOnce(new Error('unavailable'));
    await expect(act('changeEmail', customer, { email: sampleEmail('nuevo') })).rejects.toThrow(
      'unavailable',
    );
    expect(await auth.getUser(customer.uid)).toMatchObject({
      email: customer.email,
      emailVerified: true,
    });
  });

  test('finishes a call that was cut short after moving the login', async () => {
    const customer = await Customer.register(stage);
    const email = sampleEmail('nuevo');
    await auth.updateUser(customer.uid, { email });
    await act('changeEmail', customer, { email });
    expect(await addressesOf(customer)).toEqual([email, email]);
  });
});

test('a change of producer moves the row and later commissions, and not earlier ones', async () => {
  const [first, second, suspended] = await Promise.all([
    addProducer(stage),
    addProducer(stage),
    addProducer(stage, { status: 'suspended' }),
  ]);
  const customer = await Customer.covered(stage, { producerDni: first.dni });
  const rows = () =>
    Promise.all(
      [first, second].map(
        async ({ uid }) => (await recordsIn(stage, collections.insured(uid))).length,
      ),
    );
  await expect(act('changeProducer', customer, { producerDni: suspended.dni })).rejects.toThrow(
    'no está habilitado',
  );
  await act('changeProducer', customer, { producerDni: second.dni });
  await act('changeProducer', customer, { producerDni: second.dni });
  await customer.pay();
  expect(await rows()).toEqual([0, 1]);
  expect((await customer.ledger()).map(({ producerId }) => producerId)).toEqual([
    first.uid,
    second.uid,
  ]);
  expect(await audited(customer, 'producer-changed')).toMatchObject([{ details: { note } }]);

  await act('changeProducer', customer, { producerDni: '' });
  expect(await rows()).toEqual([0, 0]);
  expect(await customer.member()).toMatchObject({ producer: null, producerId: null });
});

describe('asking for a new declaration', () => {
  test('lets a covered member hand in one, which never opens a later term', async () => {
    const customer = await Customer.covered(stage);
    await expect(customer.declare()).rejects.toMatchObject({ code: 'conflict' });
    await act('requestDeclaration', customer);
    await act('requestDeclaration', customer);
    expect(await lettersTo(customer.email, 'declaration-requested')).toMatchObject([
      { button: { label: 'Subir la declaración' } },
    ]);
    expect(await audited(customer, 'declaration-requested')).toEqual([
      expect.objectContaining({ details: {} }),
    ]);
    const file = await stage.call('system', 'readHealthFile', { memberId: customer.uid });
    expect(file.notes).toMatchObject([{ action: 'declaration-requested', text: note }]);
    await customer.pay();

    await customer.declare();
    expect(await recordsIn(stage, collections.declarations(customer.uid))).toHaveLength(2);
    expect(await customer.member()).toMatchObject({
      declarationRequestedOn: null,
      membership: { state: 'active' },
    });
    await expect(customer.declare()).rejects.toMatchObject({ code: 'conflict' });
    stage.on('2028-01-31');
    await expect(customer.order()).rejects.toThrow('Suba su declaración jurada');
  });

  test('makes a buyer replace theirs before paying', async () => {
    const customer = await Customer.register(stage);
    await expect(act('requestDeclaration', customer)).rejects.toMatchObject({ code: 'conflict' });
    await customer.declare();
    await act('requestDeclaration', customer);
    await expect(customer.order()).rejects.toThrow('Suba su declaración jurada');
    await customer.declare();
    await customer.pay();
    expect(await queuedMail(stage, customer.uid)).toContain(`welcome ${customer.email}`);
  });
});
