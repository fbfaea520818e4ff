import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { secretLinkIn } from '../support/mail';
import { documentsWith, recordsIn } from '../support/records';
import { privateSandbox } from '../support/sandbox';

const TODAY = '2037-01-31';
const world = await privateSandbox(TODAY);
afterAll(() => world.close());
const { stage } = world;
beforeEach(() => void stage.on(TODAY));
const [owner, support, treasury, ana, beto] = await Promise.all([
  addAdmin(stage),
  addStaff(stage, ['support']),
  addStaff(stage, ['treasury']),
  Customer.covered(stage),
  Customer.covered(stage),
]);

const about = ({ uid }: Customer) => ({ requestId: randomUUID(), memberId: uid });
const notesOf = ({ uid }: Customer) => recordsIn(stage, collections.notes, { memberId: uid });
const send = (to: Customer, what: string, channel = 'email') =>
  stage.call(support, 'sendToMember', { ...about(to), what, channel });
const mailTo = async ({ email }: Customer, subject: RegExp) =>
  (await world.inbox()).filter((mail) => mail.to === email && subject.test(mail.subject));

test('a note is saved once with its author, and removing it leaves none of its words', async () => {
  const member = await Customer.register(stage);
  const input = { ...about(member), kind: 'call-in', text: 'Contó de su diabetes' };
  await Promise.all([1, 2].map(() => stage.call(support, 'addNote', input)));
  expect(await notesOf(member)).toMatchObject([
    { kind: 'call-in', text: input.text, author: { id: support.uid, email: support.email } },
  ]);
  await expect(stage.call(support, 'addNote', { ...input, text: 'Otra' })).rejects.toThrow(
    'ya se había guardado',
  );
  await expect(
    stage.call(support, 'addNote', { ...input, memberId: 'nobody' }),
  ).rejects.toMatchObject({ code: 'not-found' });

  const noteId = input.requestId;
  await expect(stage.call(treasury, 'removeNote', { noteId })).rejects.toThrow('quien la escribió');
  await stage.call(owner, 'removeNote', { noteId });
  await stage.call(support, 'removeNote', { noteId });
  expect(await documentsWith(stage, /diabetes/)).toEqual([]);
  expect(await recordsIn(stage, collections.audit, { action: 'note-removed' })).toHaveLength(1);
});

test('a follow-up is its assignee’s work, returns to the team when they leave, and ends as a note', async () => {
  const member = await Customer.register(stage);
  const leaver = await addStaff(stage, ['medical']);
  const input = {
    ...about(member),
    subject: 'Llamarlo',
    assigneeId: leaver.uid,
    dueOn: '2037-02-02',
  };
  const followUpId = input.requestId;
  const queued = () => recordsIn(stage, collections.work, { kind: 'followUp' });
  const add = (changes = {}) => stage.call(support, 'addFollowUp', { ...input, ...changes });
  await expect(add({ dueOn: '2037-01-30' })).rejects.toMatchObject({
    fields: { dueOn: 'Elija hoy o un día posterior' },
  });
  await expect(add({ assigneeId: ana.uid })).rejects.toThrow('no forma parte del equipo');
  await add();
  await add();
  expect(await queued()).toMatchObject([{ audience: leaver.uid, dueOn: '2037-02-02' }]);

  await stage.call(owner, 'removeStaff', { uid: leaver.uid });
  expect(await queued()).toMatchObject([{ audience: 'notes.write' }]);
  expect((await stage.call(support, 'listAssignees')).map(({ id }) => id).sort()).toEqual(
    [owner.uid, support.uid, treasury.uid].sort(),
  );
  const stale = { ...input, followUpId, assigneeId: treasury.uid, subject: 'Sin editar' };
  await stage.call(support, 'changeFollowUp', { ...stale, editedFields: ['assigneeId'] });
  expect(await queued()).toMatchObject([{ audience: treasury.uid, detail: 'Llamarlo' }]);

  const complete = (outcome: string) =>
    stage.call(support, 'completeFollowUp', { followUpId, outcome });
  await complete('Va a pagar');
  await complete('Va a pagar');
  await expect(complete('No atendió')).rejects.toThrow('ya se marcó como hecho');
  await add({ assigneeId: treasury.uid });
  expect(await queued()).toEqual([]);
  expect(await notesOf(member)).toMatchObject([
    { kind: 'follow-up', text: 'Llamarlo — Va a pagar' },
  ]);
});

test('a password link reaches only the member’s mailbox, 3 times in 15 minutes', async () => {
  const instant = new Date();
  const call = (channel: string) =>
    runOperation(stage.context(support, { now: () => instant }), 'sendToMember', {
      ...about(beto),
      what: 'password',
      channel,
      email: support.email,
    });
  expect(await call('whatsapp')).toBeNull();
  expect(await mailTo(beto, /contraseña/)).toEqual([]);
  for (let sent = 0; sent < 3; sent++) expect(await call('email')).toBeNull();
  await expect(call('email')).rejects.toMatchObject({ code: 'too-frequent' });
  const arrived = await mailTo(beto, /contraseña/);
  expect(arrived).toHaveLength(3);
  const code = new URL(secretLinkIn(arrived[0]!)).searchParams.get('oobCode')!;
  expect(await documentsWith(stage, new RegExp(code))).toEqual([]);
  expect(
    await recordsIn(stage, collections.audit, { action: 'link-sent', memberId: beto.uid }),
  ).toHaveLength(4);

  const colleague = await Customer.register(stage);
  await stage.services.auth.updateUser(colleague.uid, { emailVerified: true });
  await stage.call('system', 'grantAdmin', { email: colleague.email });
  onTestFinished(async () => {
    await stage.call(owner, 'removeStaff', { uid: colleague.uid });
  });
  await expect(send(colleague, 'password')).rejects.toThrow('alguien del equipo');
});

test('an address that bounces is refused, and WhatsApp is left', async () => {
  const email = sampleEmail('rebota');
  world.faults.set({ mailbox: { fault: 'bounce', only: email }, holdMailEvents: true });
  const unreachable = await Customer.register(stage, { email });
  await world.inbox();
  await world.post('/mail-events/release');
  await expect(send(unreachable, 'payment')).rejects.toThrow('no le llegan');
  await send(unreachable, 'payment', 'whatsapp');
  expect(await notesOf(unreachable)).toMatchObject([
    { kind: 'send', text: 'Enlace de pago. Texto abierto en WhatsApp.' },
  ]);
});

test('the certificate goes while covered, and the payment link asks for the arrears until they cancel', async () => {
  await send(ana, 'certificate');
  expect((await mailTo(ana, /certificado de enero/)).at(-1)?.text).toContain('?mes=2037-01');

  stage.on('2037-04-10');
  await expect(send(ana, 'certificate')).rejects.toThrow('Hoy no tiene cobertura');
  const input = { ...about(ana), what: 'payment', channel: 'email' };
  await stage.call(support, 'sendToMember', input);
  await stage.call(support, 'sendToMember', input);
  expect((await mailTo(ana, /enlace para pagar/)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/suspendida.*30\/05\/2037[^]*98\.000[^]*\/payment/s),
  ]);

  // This one is still in the outbox when she cancels.
  await send(ana, 'payment');
  const ending = { memberId: ana.uid, reason: 'cancellation', day: stage.today, note: 'Llamó' };
  await stage.call(support, 'endTerm', ending);
  await expect(send(ana, 'payment', 'whatsapp')).rejects.toThrow('no se le pide dinero');
  expect(await mailTo(ana, /enlace para pagar/)).toHaveLength(1);
});
