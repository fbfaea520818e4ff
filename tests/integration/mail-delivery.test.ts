import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { deliverMail } from '@cobijo/functions/entry/mail/deliver-mail';
import { claimIfDue, LEASE_MS } from '@cobijo/functions/platform/mail/outbox';
import { Firestore, Query } from 'firebase-admin/firestore';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { arrivedMail } from '../support/mail';
import { recordsIn } from '../support/records';
import { privateSandbox, type PrivateSandbox } from '../support/sandbox';

const MINUTE = 60_000;

let world: PrivateSandbox;
let stage: typeof world.stage;
let customer: Customer;
let mailId: string;
let now: number;

// Each test starts with one queued message, and moves real time by hand.
beforeEach(async () => {
  world = await privateSandbox('2027-01-31');
  ({ stage } = world);
  customer = await Customer.register(stage);
  mailId = (await recordsIn(stage, collections.mail))[0]?.id ?? '';
  now = stage.context('system').now().getTime() + 1;
});
afterEach(() => world.close());

const system = (overrides = {}) =>
  stage.context('system', { now: () => new Date(now), ...overrides });
const mail = () => stage.get(collections.mail.doc(mailId));
const arrived = () => arrivedMail('', stage.services.sandboxUrl ?? '');
const fail = (fault: string, calls = 1) => world.faults.set({ sendgrid: { fault, calls } });

function runJobAfter(milliseconds: number) {
  now += milliseconds;
  return runNamedJob(system(), 'mail');
}

test('triggers and jobs at the same moment send a message once', async () => {
  await Promise.all([
    ...Array.from({ length: 3 }, () => deliverMail(system(), mailId)),
    runJobAfter(0),
    runJobAfter(0),
  ]);
  await deliverMail(system(), mailId);
  await runJobAfter(LEASE_MS + 1);
  expect(await arrived()).toHaveLength(1);
  expect(await mail()).toMatchObject({ status: 'sent', attempts: 1, nextAttemptAt: null });
});

test('a reminder is sent with four reads, and the ledger is not among them', async () => {
  await customer.declare();
  await customer.pay();
  stage.on('2027-03-02');
  await runNamedJob(system(), 'reminders');
  const [reminder] = await recordsIn(stage, collections.mail, { 'content.template': 'reminder' });
  const gets = vi.spyOn(Firestore.prototype, 'getAll');
  const queries = vi.spyOn(Query.prototype, 'get');
  onTestFinished(() => void vi.restoreAllMocks());

  await deliverMail(system(), reminder.id);
  const read = gets.mock.calls.map(([doc]) => ('path' in doc ? doc.parent.id : doc));
  expect(read).toEqual(['mail', 'users', 'config', 'addressFlags']);
  expect(queries).not.toHaveBeenCalled();
  expect(await arrived()).toMatchObject([{ subject: 'Su cuota está vencida' }]);
  expect(await stage.get(collections.mail.doc(reminder.id))).toMatchObject({ status: 'sent' });
});

test('while SendGrid is down a payment still counts, and its mail goes once it is back', async () => {
  fail('503', 1000);
  await customer.declare();
  await customer.pay();
  expect(await runJobAfter(10 * MINUTE)).toMatchObject({ failed: 5 });
  expect(await customer.standing()).toMatchObject({ state: 'active' });
  expect(await mail()).toMatchObject({
    status: 'retrying',
    lastError: expect.stringContaining('503'),
  });

  world.faults.reset();
  await deliverMail(system(), mailId);
  await runJobAfter(1000);
  expect(await arrived()).toEqual([]);

  expect(await runJobAfter(MINUTE - 1000)).toMatchObject({ done: 5, failed: 0 });
  await runJobAfter(60 * MINUTE);
  const lines = (await arrived()).map(({ to, subject }) => `${to} ${subject}`);
  expect([lines.length, new Set(lines).size]).toEqual([5, 5]);
});

test.each([
  ['429', 'límite de envíos'],
  ['401', 'no aceptó nuestra clave'],
  ['500', 'no está disponible'],
  ['timeout', 'no respondió a tiempo'],
])('after a %s the message is tried again', async (fault, cause) => {
  fail(fault);
  const limits = fault === 'timeout' ? { providerLimits: { timeoutMs: 200 } } : {};
  await deliverMail(system(limits), mailId);
  const { status, lastError, nextAttemptAt } = await mail();
  expect([status, lastError]).toEqual(['retrying', expect.stringContaining(cause)]);

  await runJobAfter(Date.parse(nextAttemptAt ?? '') - now + 1);
  expect(await arrived()).toHaveLength(1);
});

test("a 429 is not tried again before SendGrid's limit resets", async () => {
  fail('429');
  const asked = Date.now();
  now = asked - 60 * MINUTE;
  await deliverMail(system(), mailId);
  expect(Date.parse((await mail()).nextAttemptAt ?? '')).toBeGreaterThan(asked);
});

test('a lost answer repeats the message rather than risk losing it', async () => {
  fail('lost');
  await deliverMail(system(), mailId);
  expect(await arrived()).toHaveLength(1);
  await runJobAfter(MINUTE);
  await runJobAfter(60 * MINUTE);
  expect(await arrived()).toHaveLength(2);
  expect(await mail()).toMatchObject({ status: 'sent', attempts: 2 });
});

test('a message whose sender died goes when its lease runs out', async () => {
  await claimIfDue(system(), mailId);
  await runJobAfter(LEASE_MS - 1);
  expect(await arrived()).toEqual([]);
  await expect(stage.call('system', 'resendMail', { mailId })).rejects.toThrow('se está enviando');
  await runJobAfter(2);
  expect(await arrived()).toHaveLength(1);
});

test('a message that keeps failing is given up after about two days', async () => {
  fail('503', 1000);
  for (; (await mail()).nextAttemptAt; now += (48 * 60 * MINUTE) / 13 + 1000) {
    await deliverMail(system(), mailId);
  }
  expect(await mail()).toMatchObject({ status: 'failed', attempts: 14 });
});

test('a long outage costs few calls, and the backlog goes within minutes of its end', async () => {
  const first = await mail();
  const batch = stage.services.db.batch();
  for (let index = 0; index < 29; index++) {
    const id = `copy-${index}`;
    batch.set(stage.services.db.doc(collections.mail.doc(id)), { ...first, id, attempts: 9 });
  }
  await batch.commit();
  fail('503', 1000);
  await runJobAfter(MINUTE);
  expect(1000 - (world.faults.switches.sendgrid?.calls ?? 0)).toBeLessThanOrEqual(10);

  world.faults.reset();
  await runJobAfter(5 * MINUTE + 1);
  expect(await arrived()).toHaveLength(30);
});

test('a password link that was asked for days ago is not sent with the rest', async () => {
  await stage.call('visitor', 'requestPasswordReset', { email: customer.email });
  fail('503', 2);
  await runJobAfter(10 * MINUTE);
  expect(await stage.call('system', 'resendAllMail')).toEqual({ queued: 2, hasMore: false });
  await runJobAfter(3 * 24 * 60 * MINUTE);
  expect((await arrived()).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('Confirme su correo'),
  ]);
});

test('a 400 fails at once, and only an admin can send the message again, once', async () => {
  const { settings } = stage.services;
  const badSender = { ...settings, emails: { ...settings.emails, sender: 'sin-arroba' } };
  await deliverMail(system({ settings: badSender }), mailId);
  const { status, nextAttemptAt, lastError } = await mail();
  expect([status, nextAttemptAt, lastError]).toEqual([
    'failed',
    null,
    expect.stringContaining('400'),
  ]);
  await runJobAfter(60 * MINUTE);
  expect(await arrived()).toEqual([]);

  const admin = await addAdmin(stage);
  const resend = (id = mailId) => stage.call(admin, 'resendMail', { mailId: id });
  await expect(customer.call('resendMail', { mailId })).rejects.toMatchObject({
    code: 'forbidden',
  });
  await expect(resend('missing')).rejects.toMatchObject({ code: 'not-found' });
  expect([await resend(), await resend()]).toEqual([{ status: 'sent' }, { status: 'sent' }]);
  expect(await arrived()).toHaveLength(1);
  expect(await recordsIn(stage, collections.audit, { action: 'mail-resent' })).toMatchObject([
    { actorId: admin.uid, memberId: customer.uid, details: { mailId } },
  ]);
});
