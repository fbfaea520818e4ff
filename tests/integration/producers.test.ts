import { Customer } from '@cobijo/dev/stage/customer';
import { sampleDni, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, sampleApplication } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { settings } from '@cobijo/domain/shared/settings';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { createProducer } from '@cobijo/functions/features/producers/create-producer';
import { describe, expect, test } from 'vitest';
import { queuedMail, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const note = 'La matrícula no está vigente';

const roleOf = async (uid: string) => (await stage.get(collections.roles.doc(uid))).role;
const isListed = async (dni: string) =>
  (await stage.call('visitor', 'listProducers')).some((each) => each.dni === dni);

const approve = ({ uid }, input = {}) =>
  stage.call('system', 'approveProducer', {
    producerId: uid,
    revision: 0,
    dni: sampleDni(),
    licence: '99001',
    rate: '10',
    ...input,
  });

/** What the outbox would now say to an address about a producer. */
async function lettersTo(to: string, producerId: string) {
  const queued = await recordsIn(stage, collections.mail, { to, 'content.producerId': producerId });
  const letters = await Promise.all(
    queued.map((mail) => writeLetter(stage.context('system'), mail)),
  );
  return letters.filter((letter) => letter !== null);
}

describe('signing up', () => {
  test('waits for approval, tells both sides once, and gives access only to the owner of the address', async () => {
    const application = sampleApplication();
    const { email, dni } = application;
    const producer = await stage.call('visitor', 'registerProducer', application);
    const { uid } = producer;
    expect(await stage.call('visitor', 'registerProducer', application)).toEqual({ uid });
    expect(await lettersTo(settings.emails.admin, uid)).toMatchObject([
      { subject: 'Solicitud de productor: Marta Quiroga' },
    ]);
    expect(await lettersTo(email, uid)).toMatchObject([{ heading: 'Recibimos su solicitud' }]);
    expect(await isListed(dni)).toBe(false);

    await approve(producer, { dni });
    await approve(producer, { dni });
    expect(await isListed(dni)).toBe(true);
    expect(await lettersTo(email, uid)).toMatchObject([
      { heading: 'Ya puede vender con nosotros', button: { label: 'Confirmar mi correo' } },
    ]);
    expect(await stage.call(producer, 'openPortal')).toEqual({ isAddressVerified: false });
    expect(await roleOf(uid)).toBe('inactive-producer');
    await stage.call(producer, 'resendProducerVerification');
    expect(await lettersTo(email, uid)).toHaveLength(2);

    await stage.services.auth.updateUser(uid, { email: `otro-${email}`, emailVerified: true });
    expect(await stage.call(producer, 'openPortal')).toEqual({ isAddressVerified: false });
    expect(await roleOf(uid)).toBe('inactive-producer');

    await stage.services.auth.updateUser(uid, { email, emailVerified: true });
    await stage.call(producer, 'openPortal');
    await stage.call(producer, 'openPortal');
    expect(await roleOf(uid)).toBe('producer');
    const audit = await recordsIn(stage, collections.audit, { 'details.producerId': uid });
    expect(audit.map(({ action }) => action).sort()).toEqual([
      'producer-admitted',
      'producer-approved',
      'producer-registered',
    ]);
  });

  test("never takes over a customer's login, and needs the captcha", async () => {
    const customer = await Customer.register(stage);
    const signUp = (input) => stage.call('visitor', 'registerProducer', sampleApplication(input));
    await expect(signUp({ email: customer.email })).rejects.toMatchObject({ code: 'email-taken' });
    await expect(signUp({ captchaToken: 'made-up' })).rejects.toThrow('verificación');
    await expect(customer.call('openPortal')).rejects.toMatchObject({ code: 'not-found' });
  });

  test('without a DNI or a matrícula is completed on approval', async () => {
    const { dni, licence, ...oldForm } = sampleApplication();
    const producer = await createProducer(stage.context('visitor'), oldForm);
    await expect(approve(producer, { dni: '', licence: '' })).rejects.toMatchObject({
      fields: { dni: expect.any(String), licence: expect.any(String) },
    });
    await approve(producer, { dni, licence });
    expect(await stage.get(collections.producers.doc(producer.uid))).toMatchObject({
      dni,
      licence,
    });
  });

  test('gives a DNI to one approved producer, even when two are approved at once', async () => {
    const dni = sampleDni();
    const rivals = await Promise.all(
      [1, 2].map(() => addProducer(stage, { dni, status: 'pending' })),
    );
    const results = await Promise.allSettled(rivals.map((rival) => approve(rival, { dni })));
    expect(results.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { fields: { dni: expect.stringContaining('ya es de un productor aprobado') } } },
    ]);
    expect(await recordsIn(stage, collections.producers, { dni, status: 'approved' })).toHaveLength(
      1,
    );
  });
});

test.each(['pending', 'rejected', 'suspended'] as const)(
  'a %s producer cannot sell, export, let themselves in or become a customer',
  async (status) => {
    const producer = await addProducer(stage, { status });
    const { uid, dni } = producer;
    expect(await isListed(dni)).toBe(false);
    await expect(Customer.register(stage, { producerDni: dni })).rejects.toThrow('habilitado');
    await stage.call(producer, 'openPortal');
    expect(await roleOf(uid)).toBe('inactive-producer');
    for (const path of [fileRoutes.portfolio(uid), fileRoutes.commissions(uid, '2027-01')])
      await expect(findDownload(stage.context(producer), path)).rejects.toMatchObject({
        code: 'not-found',
      });
    await expect(
      stage.call(producer, 'saveProfile', sampleRegistration(stage.today)),
    ).rejects.toMatchObject({ code: 'forbidden' });
  },
);

test("only an admin reviews producers, and no producer gets another's files", async () => {
  const [admin, producer, rival] = await Promise.all([
    addAdmin(stage),
    addProducer(stage),
    addProducer(stage),
  ]);
  const names = [
    'approveProducer',
    'rejectProducer',
    'suspendProducer',
    'setCommissionRate',
    'movePortfolio',
  ] as const;
  for (const name of names)
    await expect(stage.call(producer, name)).rejects.toMatchObject({ code: 'forbidden' });

  const download = (caller, path: string) => findDownload(stage.context(caller), path);
  const { portfolio, commissions, commissionSummary } = fileRoutes;
  for (const path of [portfolio(producer.uid), commissions(producer.uid, '2027-01')]) {
    await expect(download(rival, path)).rejects.toMatchObject({ code: 'not-found' });
    await expect(download('visitor', path)).rejects.toMatchObject({ code: 'signed-out' });
    expect(await download(admin, path)).toEqual(await download(producer, path));
  }
  await expect(download(producer, commissionSummary('2027-01'))).rejects.toMatchObject({
    code: 'forbidden',
  });
  await expect(download(admin, commissionSummary('2027-13'))).rejects.toMatchObject({
    code: 'not-found',
  });
});

test('a suspended producer is told why, and hears no more of their clients until reinstated', async () => {
  const producer = await addProducer(stage);
  const { uid, dni, email } = producer;
  const before = await Customer.covered(stage, { producerDni: dni });
  const after = await Customer.declared(stage, { producerDni: dni });
  await stage.call('system', 'suspendProducer', { producerId: uid, revision: 1, note });
  await after.pay();

  expect(JSON.stringify(await lettersTo(email, uid))).toContain(note);
  const [unsent] = await recordsIn(stage, collections.mail, {
    to: email,
    'content.memberId': before.uid,
  });
  expect(await writeLetter(stage.context('system'), unsent!)).toBeNull();
  const welcomes = await queuedMail(stage, after.uid);
  expect(welcomes).toContain(`welcome ${settings.emails.support}`);
  expect(welcomes).not.toContain(`welcome ${email}`);
  expect(await recordsIn(stage, collections.suspensions, { id: uid })).toHaveLength(1);

  await approve(producer, { dni, revision: 2 });
  expect(await roleOf(uid)).toBe('producer');
  expect(await recordsIn(stage, collections.suspensions, { id: uid })).toEqual([]);
});
