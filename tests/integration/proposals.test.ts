import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleProposal } from '@cobijo/dev/stage/proposal';
import { sampleCuil, sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { leadOfRow } from '@cobijo/domain/producers/leads/lead';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { layOut } from '@cobijo/functions/platform/mail/layout';
import { list } from '@cobijo/functions/platform/store';
import { beforeEach, describe, expect, test } from 'vitest';
import { secretLinkIn } from '../support/mail';
import { findingsOf } from '../support/producer-pay';
import { documentsWith, recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage('2027-03-01');
const [producer, rival] = await Promise.all([addProducer(stage), addProducer(stage)]);
const note = 'Motivo de ejemplo';
const DEAD = 'ya no sirve';

beforeEach(() => void stage.on('2027-03-01'));

const open = (token: string) => stage.call('visitor', 'openProposal', { token });
const mail = ({ id }, requestId = randomUUID()) =>
  stage.call(producer, 'mailProposal', { proposalId: id, requestId });
const runOn = (day: string, job) => runNamedJob(stage.on(day).context('system'), job);
const rowOf = (uid: string, of = producer) => stage.get(collections.insured(of.uid).doc(uid));

/** What would be sent now, with null for a message that would be skipped. */
async function lettersWith(fields: object) {
  const context = stage.context('system');
  const queued = await recordsIn(stage, collections.mail, fields);
  const letters = await Promise.all(queued.map((each) => writeLetter(context, each)));
  return letters.map((letter) => letter && layOut(letter, context.settings));
}
const tokenIn = (message) => new URL(secretLinkIn(message)).searchParams.get('oobCode')!;

test('the client corrects their details and consents, and the link then serves nobody else', async () => {
  const proposal = await SampleProposal.make(stage, producer, {
    city: 'Rosaro',
    note: 'Su vecina',
  });
  const token = await proposal.token();
  await stage.call(producer, 'openProposal', { token });
  expect((await proposal.record()).status).toBe('sent');
  const offer = await open(token);
  expect(offer).toMatchObject({ client: { city: 'Rosaro' }, producer: { dni: producer.dni } });
  expect(JSON.stringify([offer, (await proposal.record()).client])).not.toMatch(
    /vecina|password|Consent/,
  );
  expect((await proposal.record()).status).toBe('opened');

  await expect(proposal.accept({ healthConsent: false })).rejects.toThrow('consentimiento');
  const inputs = [proposal.client, sampleRegistration(stage.today, { planId: 'esencial' })].map(
    (each) => ({ ...each, city: 'Rosario', producerDni: producer.dni, token }),
  );
  const register = (input) => stage.call('visitor', 'registerByProposal', input);
  const outcomes = await Promise.allSettled(inputs.map(register));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const won = outcomes.findIndex(({ status }) => status === 'fulfilled');
  const { uid } = await register(inputs[won]);
  await expect(stage.services.auth.getUserByEmail(inputs[1 - won]!.email)).rejects.toThrow(
    'no user',
  );

  expect(await open(token)).toBeNull();
  expect(await proposal.record()).toMatchObject({
    memberId: uid,
    client: null,
    name: '',
    note: '',
  });
  expect(await stage.get(collections.members.doc(uid))).toMatchObject({ city: 'Rosario' });
  expect(await rowOf(uid)).toMatchObject({
    signUp: { step: 'registered' },
    choice: { planId: 'esencial' },
  });
  expect(await recordsIn(stage, collections.leadNotes, { memberId: uid })).toMatchObject([
    { producerId: producer.uid, text: 'Su vecina' },
  ]);
  await expect(SampleProposal.make(stage, producer, { birthDate: '1957-01-01' })).rejects.toThrow(
    'le corresponde',
  );
});

test("a member's proposal looks like anyone's, and only they hear that they cannot take it", async () => {
  const member = await Customer.covered(stage, { producerDni: rival.dni });
  const seen = async (proposal: SampleProposal) => {
    const { id, secret, createdAt, client, ...rest } = await proposal.record();
    return rest;
  };
  const theirs = await SampleProposal.make(stage, producer, {
    ...member.registration,
    planId: 'esencial',
  });
  const strangers = await SampleProposal.make(stage, producer);
  const [one, other] = [await theirs.open(), await strangers.open()];
  expect({ ...one, client: null }).toEqual({ ...other, client: null });
  const accept = async () => member.call('acceptProposal', { token: await theirs.token() });
  await expect(accept()).rejects.toThrow('ya tiene un plan');
  expect(await seen(theirs)).toEqual(await seen(strangers));

  stage.on('2027-09-01');
  await stage.call(producer, 'renewProposal', { proposalId: theirs.id, revision: 0 });
  await expect(accept()).rejects.toThrow('solo lo cambia administración');
  expect((await member.member()).producerId).toBe(rival.uid);
});

test("another producer's unpaid sign-up may accept, and their steps hide the medical review", async () => {
  const buyer = await Customer.declared(stage, { producerDni: rival.dni });
  const token = await (await SampleProposal.make(stage, producer, { planId: 'plus' })).token();
  await buyer.call('acceptProposal', { token });
  await buyer.call('acceptProposal', { token });
  const row = await rowOf(buyer.uid);
  expect(row).toMatchObject({ signUp: { step: 'declared' }, choice: { planId: 'plus' } });
  for (const name of ['noteLead', 'listClientPayments'] as const)
    await expect(stage.call(rival, name, { memberId: buyer.uid })).rejects.toThrow(
      'no está en su cartera',
    );

  stage.on('2027-03-03');
  await stage.call('system', 'requestDeclaration', { memberId: buyer.uid, note });
  await buyer.declare();
  expect((await rowOf(buyer.uid)).signUp).toEqual(row.signUp);
  await buyer.pay();
  const sales = await list(stage.services, queries.salesSince(producer.uid, '2027-03-03'), 9);
  expect(sales.map(({ id }) => id)).toEqual([buyer.uid]);
  expect(await stage.call(producer, 'listClientPayments', { memberId: buyer.uid })).toMatchObject([
    { paidOn: '2027-03-03', amount: 4_900_000, commission: 490_000 },
  ]);
});

test('a lapsed client who accepts is waited on, for the plan proposed, until they pay', async () => {
  // Its own project, since it leaves a policy that starts after the other tests' day.
  const office = privateStage('2027-03-01');
  const seller = await addProducer(office);
  const client = await Customer.covered(
    office,
    { producerDni: seller.dni },
    { planId: 'esencial' },
  );
  const waitedOn = async () =>
    (await list(office.services, queries.unpaidInsuredOf(seller.uid), 50))
      .filter(({ id }) => id === client.uid)
      .map((row) => leadOfRow(row, office.today));
  office.on('2027-09-01');
  const token = await (await SampleProposal.make(office, seller, { planId: 'plus' })).token();
  await client.call('acceptProposal', { token });
  expect(await waitedOn()).toMatchObject([
    { step: 'registered', since: '2027-09-01', planId: 'plus', isReturning: true },
  ]);
  expect(await findingsOf(office)).toEqual([]);

  await client.declare();
  await client.pay({ planId: 'plus' });
  expect(await waitedOn()).toEqual([]);
  expect((await office.get(collections.insured(seller.uid).doc(client.uid))).signUp).toEqual({
    step: 'paid',
    since: '2027-09-01',
  });
});

test("the client's child takes it for them, once, and is not chased for a plan of their own", async () => {
  const child = await Customer.register(stage, { firstName: 'Julia', producerDni: producer.dni });
  const proposal = await SampleProposal.make(stage, producer, { planId: 'senior', email: '' });
  const input = {
    ...proposal.client,
    producerDni: producer.dni,
    capacity: 'consent',
    token: await proposal.token(),
  };
  const { holderId } = await child.call('addHolderByProposal', input);
  expect(await child.call('addHolderByProposal', input)).toEqual({ holderId });
  const again = { ...input, requestId: randomUUID(), cuil: sampleCuil() };
  await expect(child.call('addHolderByProposal', again)).rejects.toThrow(DEAD);
  expect((await child.member()).caresFor).toEqual([holderId]);
  expect(await rowOf(holderId)).toMatchObject({
    carer: { name: 'Julia Paz' },
    choice: { planId: 'senior' },
  });
  const childsRows = () => recordsIn(stage, collections.insured(producer.uid), { id: child.uid });
  expect(await childsRows()).toEqual([]);

  await runOn('2027-03-03', 'signups');
  const letters = await lettersWith({ 'content.template': 'sign-up-reminder', to: child.email });
  expect(letters.map((letter) => letter?.text)).toEqual([
    expect.stringMatching(/Hola, Julia[^]*Senior[^]*sin-recordatorios/),
  ]);
  expect(await findingsOf(stage)).toEqual([]);

  const own = await SampleProposal.make(stage, producer, { planId: 'plus' });
  await child.call('acceptProposal', { token: await own.token() });
  expect(await childsRows()).toMatchObject([{ choice: { planId: 'plus' } }]);
});

test('a link expires and is renewed, by its own seller alone', async () => {
  const [proposal, support] = [
    await SampleProposal.make(stage, producer),
    await addStaff(stage, ['support']),
  ];
  const [first, about] = [await proposal.token(), { proposalId: proposal.id, revision: 0 }];
  for (const wrong of ['', '..', `${proposal.id}.`, `${first}0`, 'a/b.c'])
    expect(await open(wrong)).toBeNull();
  stage.on('2027-03-08');
  expect(await open(first)).not.toBeNull();
  stage.on('2027-03-09');
  expect(await open(first)).toBeNull();
  await expect(proposal.accept()).rejects.toThrow(DEAD);
  await expect(mail(proposal)).rejects.toThrow('Renuévelo');

  for (const other of [rival, support]) {
    await expect(stage.call(other, 'renewProposal', about)).rejects.toThrow('No encontramos');
    await stage.call(other, 'withdrawProposal', about);
  }
  await stage.call(producer, 'renewProposal', about);
  const second = await proposal.token();
  await stage.call(producer, 'renewProposal', about);
  expect([await open(first), (await open(second))?.validThrough]).toEqual([null, '2027-03-16']);
  expect((await (await SampleProposal.make(stage, support)).open())?.producer).toBeNull();
});

test('mail to a stranger is limited by proposal and by address', async () => {
  const proposal = await SampleProposal.make(stage, producer);
  const { email, cuil } = proposal.client;
  const requestId = randomUUID();
  await mail(proposal, requestId);
  await mail(proposal, requestId);
  const letters = await lettersWith({ to: email });
  expect(letters).toHaveLength(1);
  expect(letters[0]!.text).toMatch(/Marta Quiroga le preparó[^]*49\.000 por mes[^]*08\/03\/2027/);
  expect(letters[0]!.text).not.toContain(cuil);
  expect(tokenIn(letters[0])).toBe(await proposal.token());
  await stage.call(producer, 'renewProposal', { proposalId: proposal.id, revision: 0 });
  expect(await lettersWith({ to: email })).toEqual([null]);

  const mailInHour = (hour: number, { id }) =>
    runOperation(
      stage.context(producer, { now: () => new Date(Date.UTC(2040, 0, 1, hour)) }),
      'mailProposal',
      { proposalId: id, requestId: randomUUID() },
    );
  await mailInHour(1, proposal);
  await mailInHour(1, proposal);
  await expect(mailInHour(2, proposal)).rejects.toThrow('hasta 3 veces');
  const another = await SampleProposal.make(stage, producer, { email });
  await expect(mailInHour(1, another)).rejects.toThrow('el límite es de 2');
});

test("a suspended producer's proposal sells for nobody, and then follows the portfolio", async () => {
  const leaver = await addProducer(stage);
  const [sold, moved] = [
    await SampleProposal.make(stage, leaver),
    await SampleProposal.make(stage, leaver, { note: 'Privada' }),
  ];
  await stage.call('system', 'suspendProducer', { producerId: leaver.uid, revision: 1, note });
  await expect(SampleProposal.make(stage, leaver)).rejects.toThrow('no tiene permiso');
  const { uid } = await sold.accept();
  expect((await stage.get(collections.members.doc(uid))).producer).toBeNull();

  await stage.call('system', 'movePortfolio', {
    producerId: leaver.uid,
    producerDni: rival.dni,
    note,
  });
  expect((await moved.record()).note).toBe('');
  expect((await rowOf((await moved.accept()).uid, rival)).signUp?.step).toBe('registered');
});

test('nothing is left of someone who never accepted', async () => {
  const make = async (lastName: string) => {
    const proposal = await SampleProposal.make(stage, producer, {
      lastName,
      email: sampleEmail(lastName),
    });
    await mail(proposal);
    return proposal;
  };
  const [withdrawn, declined] = [await make('Retirada'), await make('Negada')];
  const ignored = await make('Ignorada');
  await stage.call(producer, 'withdrawProposal', { proposalId: withdrawn.id });
  await stage.call('visitor', 'declineProposal', { token: await declined.token() });
  expect(await documentsWith(stage, /Retirada|retirada-|negada-/)).toEqual([]);
  expect(await declined.record()).toMatchObject({ status: 'declined', client: null });

  await runOn('2027-04-07', 'proposals');
  expect((await ignored.record()).client).not.toBeNull();
  await runOn('2027-04-08', 'proposals');
  expect(await documentsWith(stage, /negada|ignorada/i)).toEqual([]);
});

describe('an abandoned sign-up', () => {
  const remindersOf = ({ uid }) =>
    lettersWith({ 'content.template': 'sign-up-reminder', 'content.memberId': uid });

  test('gets two e-mails, unless it stops them or pays', async () => {
    stage.on('2027-06-01');
    const [idle, annoyed, late] = await Promise.all([
      Customer.register(stage, { planId: 'plus', producerDni: producer.dni }),
      Customer.register(stage),
      Customer.declared(stage),
    ]);
    await runOn('2027-06-02', 'signups');
    expect(await remindersOf(idle)).toEqual([]);
    await runOn('2027-06-03', 'signups');
    const [first] = await remindersOf(idle);
    expect(first!.text).toMatch(/Salud Plus.*declaración jurada y pagar[^]*Marta Quiroga/);
    expect(first!.html).toContain(`href="${secretLinkIn(first!)}"`);
    expect((await remindersOf(late))[0]!.text).toContain('Le falta pagar.');

    const stop = (token: string) => stage.call('visitor', 'stopSignUpReminders', { token });
    expect(await stop(`${idle.uid}.guess`)).toEqual({ isStopped: false });
    expect(await stop(tokenIn((await remindersOf(annoyed))[0]))).toEqual({ isStopped: true });
    await late.report(await late.order());
    for (const day of ['08', '13', '20']) await runOn(`2027-06-${day}`, 'signups');
    expect(await remindersOf(idle)).toHaveLength(2);
    // Not even the first would go, had it been waiting in the outbox.
    expect([await remindersOf(annoyed), await remindersOf(late)]).toEqual([[null], [null]]);
  });
});
