import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect } from 'vitest';
import { test } from '../support/payer';
import { recordsIn } from '../support/records';

const mailbox = (world, fault, only = 'ana@') =>
  world.faults.set({ mailbox: fault && { fault, only }, holdMailEvents: true });
const release = async (world, reverse = false) =>
  (await world.post('/mail-events/release', { reverse })).statuses;
/** Leaves out the skipped: a transfer that is approved at once never has its report acknowledged. */
const statuses = async (world, to = 'ana@example.com') =>
  (await recordsIn(world.stage, collections.mail, { to }))
    .map(({ status }) => status)
    .filter((status) => status !== 'skipped');
const flags = (world) => recordsIn(world.stage, collections.addressFlags, { fixedAt: null });
const subjectsTo = async (world, address) =>
  (await world.inbox()).filter(({ to }) => to === address).map(({ subject }) => subject);

async function sendAndHear(world) {
  await world.inbox();
  await release(world);
}

test('a bounce flags the address, and saying that it works sends what was missed, once', async ({
  world,
  ana,
}) => {
  mailbox(world, 'bounce');
  await ana.pay();
  await world.inbox();
  world.faults.set({ badSignature: true });
  expect(await release(world)).toEqual([401]);
  expect(await statuses(world)).toEqual(['sent', 'sent', 'sent']);

  world.faults.set({ badSignature: false, copies: 2 });
  expect(await release(world, true)).toEqual([200, 200]);
  expect(await statuses(world)).toEqual(['bounced', 'bounced', 'bounced']);
  expect(await flags(world)).toMatchObject([{ id: ana.uid, email: ana.email, cause: 'bounce' }]);

  mailbox(world, null);
  world.faults.set({ sendgrid: { fault: '503', only: 'DELETE' } });
  await expect(ana.call('restoreOwnAddress')).rejects.toMatchObject({ code: 'unavailable' });
  expect(await flags(world)).toHaveLength(1);
  await expect(ana.call('restoreAddress', { accountId: ana.uid })).rejects.toMatchObject({
    code: 'forbidden',
  });
  await ana.call('restoreOwnAddress');
  await ana.call('restoreOwnAddress');
  expect(await subjectsTo(world, ana.email)).toHaveLength(3);
  expect(await flags(world)).toEqual([]);
});

test('a bounce heard after the fix flags nothing, and its message goes again', async ({
  world,
  ana,
}) => {
  mailbox(world, 'bounce');
  await sendAndHear(world);
  const [flag] = await flags(world);
  const flagDoc = world.stage.services.db.doc(collections.addressFlags.doc(ana.uid));
  // As if the payment's mail had gone just before the first bounce was heard.
  await flagDoc.delete();
  await ana.pay();
  await world.inbox();
  await flagDoc.set(flag);

  mailbox(world, null);
  await ana.call('restoreOwnAddress');
  await release(world);
  expect(await flags(world)).toEqual([]);
  expect(await subjectsTo(world, ana.email)).toHaveLength(3);
});

test.for(['before', 'after'])(
  'a new address gets what bounced, heard %s the change',
  async (when, { world, ana }) => {
    mailbox(world, 'bounce');
    await ana.pay();
    await world.inbox();
    if (when === 'before') await release(world);
    const email = 'nueva@example.com';
    await world.stage.call('system', 'changeEmail', { memberId: ana.uid, email, note: 'Llamó' });
    await sendAndHear(world);
    expect((await subjectsTo(world, email)).sort()).toEqual([
      'Aprobamos su transferencia',
      'Cambiamos el correo de su cuenta en Cobijo Salud',
      'Confirme su correo en Cobijo Salud',
      'Le damos la bienvenida a Cobijo Salud',
    ]);
    expect(await flags(world)).toEqual([]);
  },
);

test('a temporary block fails the message and leaves the address alone', async ({ world, ana }) => {
  mailbox(world, 'blocked');
  await sendAndHear(world);
  expect([await statuses(world), await flags(world)]).toEqual([['failed'], []]);
  mailbox(world, null);
  await expect(ana.call('resendAllMail')).rejects.toMatchObject({ code: 'forbidden' });
  expect(await world.stage.call('system', 'resendAllMail')).toEqual({ queued: 1, hasMore: false });
  expect(await subjectsTo(world, ana.email)).toHaveLength(1);
});

test("a producer's spam report is flagged for staff, who can lift it", async ({ world }) => {
  const { stage } = world;
  const [producer, admin] = [await addProducer(stage), await addAdmin(stage)];
  const { email } = await stage.get(collections.producers.doc(producer.uid));
  mailbox(world, 'spam', email);
  await sendAndHear(world);
  expect(await flags(world)).toMatchObject([
    { id: producer.uid, owner: 'producer', cause: 'spam' },
  ]);
  mailbox(world, null);
  await stage.call(admin, 'restoreAddress', { accountId: producer.uid });
  await sendAndHear(world);
  expect(await flags(world)).toEqual([]);
  expect(await statuses(world, email)).not.toContain('bounced');
});

async function announceRise(world) {
  const prices = { from: '2037-02-10', esencial: '60.000', plus: '115.000', senior: '195.000' };
  await world.inbox();
  await world.stage.call('system', 'setPrices', prices);
  await runNamedJob(world.stage.context('system'), 'reminders');
}
const lastNotice = async (world) =>
  (await world.inbox()).findLast(({ subject }) => subject === 'Cambia el precio de su plan');

test('a debit keeps its price while the notice is bounced, and rises on the day that it names', async ({
  world,
  ana,
}) => {
  await ana.subscribe();
  await announceRise(world);
  mailbox(world, 'bounce');
  await sendAndHear(world);
  await world.moveTo('2037-04-05');
  mailbox(world, null);
  await ana.call('restoreOwnAddress');
  expect((await lastNotice(world)).text).toContain('vence el 31/05/2037');
  await world.moveTo('2037-05-31');
  expect((await ana.ledger()).map(({ amount }) => amount)).toEqual(
    [49_000, 49_000, 49_000, 49_000, 60_000].map(pesos),
  );
  expect((await ana.books()).held).toEqual([]);
});

test('a notice that an exhausted plan held up counts from the day that it left', async ({
  world,
  ana,
}) => {
  await ana.pay();
  await ana.pay();
  await announceRise(world);
  world.faults.set({ outOfMailCredits: true });
  await world.inbox();
  expect(await recordsIn(world.stage, collections.mail, { status: 'retrying' })).toMatchObject([
    { lastError: expect.stringContaining('Se agotaron los envíos del plan') },
  ]);
  const dueOnMarch31 = { total: pesos(49_000), periods: [{ dueOn: '2037-03-31' }] };
  expect(await ana.order()).toMatchObject(dueOnMarch31);

  world.stage.on('2037-03-02');
  world.faults.reset();
  await world.stage.call('system', 'resendAllMail');
  expect((await lastNotice(world)).text).toContain('vence el 30/04/2037');
  expect(await ana.order()).toMatchObject(dueOnMarch31);
  await ana.pay();
  expect((await ana.order()).total).toBe(pesos(60_000));
});

test.for(['an outage', 'a flagged address', 'a lasting failure'])(
  'a notice that release 1.0.0 counted from its queueing stops counting when %s holds it up',
  async (cause, { world, ana }) => {
    if (cause === 'a flagged address') mailbox(world, 'bounce');
    await ana.pay();
    await ana.pay();
    await sendAndHear(world);
    await announceRise(world);
    const { db } = world.stage.services;
    const [notice] = await recordsIn(world.stage, collections.mail, { status: 'queued' });
    const { template, memberId, key } = notice.content;
    await db.doc(collections.mail.doc(notice.id)).update({ content: { template, memberId, key } });
    await db
      .doc(collections.members.doc(ana.uid))
      .update({ 'membership.term.priceNotices': { [key]: '2037-03-02' } });

    world.faults.set({ outOfMailCredits: true });
    if (cause === 'a lasting failure') {
      const failed = { status: 'failed', attempts: 14, nextAttemptAt: null };
      await db.doc(collections.mail.doc(notice.id)).update(failed);
      await verifyBooks(world.stage.context('system'), { repair: true });
    }
    await world.inbox();
    expect((await ana.order()).total).toBe(pesos(49_000));

    world.stage.on('2037-03-02');
    world.faults.reset();
    await ana.call('restoreOwnAddress');
    await world.stage.call('system', 'resendAllMail');
    expect((await lastNotice(world)).text).toContain('vence el 30/04/2037');
  },
);

test("an owner changes a producer's address, and the portal opens once it is confirmed", async ({
  world,
  ana,
}) => {
  const { stage } = world;
  mailbox(world, 'bounce', 'rebota@');
  const producer = await addProducer(stage, { email: 'rebota@example.com' });
  const client = await Customer.register(stage, { producerDni: producer.dni });
  await sendAndHear(world);
  expect(await flags(world)).toMatchObject([{ id: producer.uid }]);
  const change = (email) =>
    stage.call('system', 'changeProducerEmail', {
      producerId: producer.uid,
      email,
      note: 'Pedido',
    });
  const role = async () => (await stage.get(collections.roles.doc(producer.uid))).role;

  await expect(change(ana.email)).rejects.toThrow('ya se encuentra en uso');
  expect(await role()).toBe('producer');
  await change('nueva@example.com');
  await change('nueva@example.com');
  expect(await flags(world)).toEqual([]);
  expect((await subjectsTo(world, 'nueva@example.com')).sort()).toEqual([
    expect.stringContaining('Confirme su correo'),
    expect.stringContaining('está aprobada'),
  ]);
  expect((await stage.get(collections.members.doc(client.uid))).producer.email).toBe(
    'nueva@example.com',
  );
  expect(await role()).toBe('inactive-producer');
  await stage.services.auth.updateUser(producer.uid, { emailVerified: true });
  await stage.call(producer, 'openPortal');
  expect(await role()).toBe('producer');
});
