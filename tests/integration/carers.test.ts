import { randomUUID } from 'node:crypto';
import { appointCarer, careTokenOf } from '@cobijo/dev/stage/carers';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleSignedForm } from '@cobijo/dev/stage/family';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { listEnrolments } from '@cobijo/functions/features/insurer/enrolments/list-enrolments';
import { actingFor } from '@cobijo/functions/platform/access';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { PNG, textOfPdf } from '../support/files';
import { secretLinkIn } from '../support/mail';
import { documentsWith, filesUnder, recordsIn } from '../support/records';
import { drive } from '../support/sandbox';
import { subjectsOf, test, watchInbox } from '../support/upkeep';

const NO_ACCESS = 'No tiene acceso a esa cuenta';

async function coveredBy(carer: Customer, overrides: Parameters<Customer['enrol']>[0] = {}) {
  const holder = await carer.enrol(overrides);
  await holder.declare();
  await holder.pay();
  return holder;
}

async function download({ stage, loginId, uid }: Customer, route: string) {
  return (await findDownload(await actingFor(stage.context({ uid: loginId }), uid), route)).bytes;
}

const workOf = async ({ stage, uid }: Customer, kind: string) =>
  (await recordsIn(stage, collections.work, { memberId: uid, kind })).length;

const findingsOf = async ({ stage }: Customer) =>
  (await verifyBooks(stage.context('system'))).findings;

describe('a holder with no login', () => {
  test('is enrolled, signed for, paid for and told of through her carer', async ({ world }) => {
    const { stage } = world;
    const producer = await addProducer(stage);
    const laura = await Customer.register(stage, { firstName: 'Laura', producerDni: producer.dni });
    const contactEmail = sampleEmail('marta');
    const details = { requestId: randomUUID(), contactEmail, producerDni: producer.dni };
    const marta = await laura.enrol(details);
    expect((await laura.enrol(details)).uid).toBe(marta.uid);

    const requestId = randomUUID();
    const sign = (form: object) =>
      marta.call('signDeclaration', { requestId, form: { ...sampleSignedForm(marta), ...form } });
    await expect(sign({})).rejects.toThrow('Indique quién firma');
    await expect(sign({ signedAs: 'consent' })).rejects.toThrow('escriba su nombre: Laura Paz');
    await sign({ signedAs: 'representative', signature: 'Laura Paz' });
    expect(
      await textOfPdf(await download(marta, fileRoutes.declaration(marta.uid, requestId))),
    ).toMatch(
      /por Laura Paz, DNI \d+, .*en nombre de Marta Paz y como su\s+representante\s+legal/s,
    );

    const { url } = await marta.call('startCheckout', { orderId: (await marta.order()).id });
    const { returnUrl } = await drive(url, { action: 'approve' });
    expect(new URL(returnUrl).searchParams.get('titular')).toBe(marta.uid);
    expect((await marta.standing()).state).toBe('active');
    expect(await laura.ledger()).toEqual([]);
    expect(await recordsIn(stage, collections.audit, { action: 'checkout-started' })).toMatchObject(
      [{ actorId: laura.uid, memberId: marta.uid, isByCarer: true }],
    );

    const news = await watchInbox(world, laura);
    await runNamedJob(stage.on('2037-02-27').context('system'), 'reminders');
    const [reminder] = await news();
    expect(reminder?.subject).toBe('Póliza de Marta: Su cuota vence el 28/02/2037');
    expect(reminder?.text).toContain(`/payment?titular=${marta.uid}`);
    const copy = (await world.inbox()).findLast(({ to }) => to === contactEmail);
    expect(copy?.subject).toBe('Su cuota vence el 28/02/2037');
    expect(copy?.text).toContain('Laura Paz administra su póliza');
    expect(copy?.text).not.toContain('/payment');

    expect(await recordsIn(stage, collections.insured(producer.uid))).toMatchObject([
      { id: marta.uid, email: '', carer: { name: 'Laura Paz' } },
    ]);
    const enrolled = await listEnrolments(stage.context('system'), {
      scope: 'active',
      format: 'json',
    });
    expect(enrolled).toMatchObject([{ id: marta.uid, email: contactEmail }]);
    const summary = strFromU8(
      unzipSync(await download(marta, fileRoutes.personalData))['resumen.txt']!,
    );
    expect(summary).toContain('Nombre: Marta Paz');
    expect(summary).toContain('Administra su póliza: Laura Paz');
    expect(await findingsOf(marta)).toEqual([]);
  });

  test("has a price rise count from her carer's notice, once that arrives", async ({ world }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage);
    const contactEmail = sampleEmail('marta');
    const marta = await coveredBy(laura, { contactEmail });
    const told = async () => Object.values((await marta.member()).membership.term!.priceNotices);
    await world.inbox();
    const before = await told();
    const prices = { from: '2037-02-10', esencial: '49.000', plus: '115.000', senior: '210.000' };
    await stage.on('2037-02-05').call('system', 'setPrices', prices);
    await runNamedJob(stage.context('system'), 'reminders');
    world.faults.set({ mailbox: { fault: 'bounce', only: laura.email }, holdMailEvents: true });
    await world.inbox();
    await world.post('/mail-events/release');
    expect(await told()).toEqual(before);
    expect(await recordsIn(stage, collections.addressFlags)).toMatchObject([{ id: laura.uid }]);
    const send = {
      requestId: randomUUID(),
      memberId: marta.uid,
      what: 'payment',
      channel: 'email',
    };
    await expect(stage.call(await addAdmin(stage), 'sendToMember', send)).rejects.toThrow(
      'Nuestros correos no le llegan',
    );

    const email = sampleEmail('laura');
    await stage.call('system', 'changeEmail', { memberId: laura.uid, email, note: 'Lo pidió' });
    const notices = (await world.inbox()).filter(({ subject }) => subject.includes('el precio'));
    expect(notices.map(({ to }) => to)).toEqual([contactEmail, email]);
    expect(await told()).toEqual([...before, '2037-03-07']);
  });

  test('is told of a rise that reached nobody, once she has a carer again', async ({ world }) => {
    const { stage } = world;
    const [laura, pablo] = await Promise.all([Customer.carer(stage), Customer.carer(stage)]);
    const contactEmail = sampleEmail();
    const marta = await coveredBy(laura, { contactEmail });
    const support = await addStaff(stage, ['support']);
    const about = { memberId: marta.uid, note: 'Lo pidió Marta' };
    await stage.call(support, 'removeCarer', { ...about, carerId: laura.uid });
    await stage.call(support, 'removeContactEmail', { ...about, email: contactEmail });
    const prices = { from: '2037-02-10', esencial: '49.000', plus: '115.000', senior: '210.000' };
    await stage.on('2037-02-05').call('system', 'setPrices', prices);
    await runNamedJob(stage.context('system'), 'reminders');
    const toldTo = async () =>
      (await world.inbox())
        .filter(({ subject }) => subject.includes('el precio'))
        .map(({ to }) => to);
    expect(await toldTo()).toEqual([]);

    await stage.call('system', 'offerCarer', { ...about, email: pablo.email });
    await pablo.call('acceptCare', { token: await careTokenOf(marta) });
    expect(await toldTo()).toEqual([pablo.email]);
    expect(Object.values((await marta.member()).membership.term!.priceNotices)).toContain(
      '2037-03-07',
    );
  });

  test.for(['the next carer', 'her own address'])(
    "has a rise that bounced at her carer's sent to %s",
    async (reader, { world }) => {
      const { stage } = world;
      const [laura, pablo] = await Promise.all([Customer.carer(stage), Customer.carer(stage)]);
      const contactEmail = reader === 'her own address' ? sampleEmail() : '';
      const marta = await coveredBy(laura, { contactEmail });
      await world.inbox();
      const prices = { from: '2037-02-10', esencial: '49.000', plus: '115.000', senior: '210.000' };
      await stage.on('2037-02-05').call('system', 'setPrices', prices);
      await runNamedJob(stage.context('system'), 'reminders');
      world.faults.set({ mailbox: { fault: 'bounce', only: laura.email }, holdMailEvents: true });
      await world.inbox();
      await world.post('/mail-events/release');

      const about = { memberId: marta.uid, note: 'Lo pidió Marta' };
      await stage.on('2037-02-08').call('system', 'removeCarer', { ...about, carerId: laura.uid });
      if (!contactEmail) {
        await stage.call('system', 'offerCarer', { ...about, email: pablo.email });
        await pablo.call('acceptCare', { token: await careTokenOf(marta) });
      }
      const notices = (await world.inbox()).filter(({ subject }) => subject.includes('el precio'));
      // Her own address had a copy at the time, which did not count.
      const readers = contactEmail ? [contactEmail, contactEmail] : [pablo.email];
      expect(notices.map(({ to }) => to)).toEqual(readers);
      expect(Object.values((await marta.member()).membership.term!.priceNotices)).toContain(
        '2037-03-10',
      );
    },
  );

  test("is whom the public buttons mean by her CUIL, paid or not, and never has her carer's", async ({
    world,
  }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage);
    const [marta, raul] = [await laura.enrol(), await laura.enrol({ firstName: 'Raúl' })];
    const news = await watchInbox(world, laura);
    for (const { cuil } of [marta.registration, raul.registration])
      await stage.call('visitor', 'requestEnding', {
        kind: 'withdrawal',
        email: laura.email,
        cuil,
      });
    expect(subjectsOf(await news()).sort()).toEqual([
      'Póliza de Marta: Confirme su solicitud de arrepentimiento',
      'Póliza de Raúl: Confirme su solicitud de arrepentimiento',
    ]);

    const { cuil } = laura.registration;
    await expect(marta.call('saveProfile', { ...marta.registration, cuil })).rejects.toThrow(
      'su propio CUIL',
    );
    expect((await marta.member()).cuil).toBe(marta.registration.cuil);
  });

  test('is paid her own indemnity, and her files stay hers', async ({ world }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage, { firstName: 'Laura' });
    const marta = await coveredBy(laura);
    const claim = await SampleClaim.report(marta, { benefit: 'fracture', eventOn: stage.today });
    await claim.addDocument('other', PNG);
    const hers = { holderName: 'Laura Paz', taxId: laura.registration.cuil };
    await expect(claim.givePayee(hers)).rejects.toThrow('La cuenta debe ser de Marta Paz');
    await expect(claim.givePayee({ ...hers, capacity: 'adult-child' })).rejects.toThrow(
      'una cuenta de la persona asegurada',
    );
    await claim.givePayee();
    expect((await claim.read()).payee).toMatchObject({ taxId: marta.registration.cuil });
    expect((await filesUnder(stage, '')).filter((name) => name.includes(laura.uid))).toEqual([]);
    const told = await recordsIn(stage, collections.mail, { 'content.template': 'claim-news' });
    expect(new Set(told.map(({ to }) => to))).toEqual(new Set([laura.email]));
  });

  test('takes over with a login of her own, and then decides who else has access', async ({
    world,
  }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage, { firstName: 'Laura' });
    const marta = await coveredBy(laura);
    const email = sampleEmail('marta');
    await expect(marta.call('inviteHolder', { email })).rejects.toThrow(
      'vuelva a escribir su contraseña',
    );
    await marta.callJustSignedIn('inviteHolder', { email: (await Customer.carer(stage)).email });
    const taken = {
      token: await careTokenOf(marta),
      password: 'una clave larga',
      keepsCarer: true,
    };
    await expect(stage.call('visitor', 'takeOverAccount', taken)).rejects.toThrow(
      'Pida que le envíen la invitación a otro',
    );
    await marta.callJustSignedIn('inviteHolder', { email });
    const link = secretLinkIn((await world.inbox()).find(({ to }) => to === email)!);
    const answer = {
      token: new URL(link).searchParams.get('oobCode'),
      password: 'una clave larga',
      keepsCarer: true,
    };
    expect(await stage.call('visitor', 'takeOverAccount', answer)).toEqual({ email });
    expect(await stage.call('visitor', 'takeOverAccount', answer)).toBeNull();
    expect(await stage.services.auth.getUserByEmail(email)).toMatchObject({
      uid: marta.uid,
      emailVerified: true,
    });

    await expect(marta.callJustSignedIn('inviteCarer', { email: sampleEmail() })).rejects.toThrow(
      'lo decide Marta',
    );
    await expect(marta.call('makeRequest', { kind: 'deletion' })).rejects.toThrow('Solo Marta');
    await marta.order();
    // It is queued for Laura, and must not leave once she is removed.
    const news = await watchInbox(world, laura);
    await marta.call('makeRequest', { kind: 'correction', detail: 'El apellido' });
    await marta.by(marta).call('endCare', { carerId: laura.uid });
    await expect(marta.order()).rejects.toThrow(NO_ACCESS);
    expect(subjectsOf(await news())).toEqual(['Ya no administra la póliza de Marta']);
    expect(await findingsOf(marta)).toEqual([]);
  });

  test('is erased without a trace, and her carer keeps all of her own', async ({ world }) => {
    const { stage } = world;
    const laura = await Customer.covered(stage, { firstName: 'Laura' });
    const marta = await laura.enrol({ lastName: 'Quesnel', contactEmail: sampleEmail('quesnel') });
    await marta.declare();
    const { id: requestId } = await marta.call('makeRequest', { kind: 'deletion' });
    const news = await watchInbox(world, laura);
    const ownMail = () => recordsIn(stage, collections.mail, { 'content.memberId': laura.uid });
    const before = await ownMail();
    await stage.call('system', 'eraseMember', { requestId });
    expect(subjectsOf(await news())).toEqual(['Eliminamos la cuenta de una persona a su cargo']);
    await runNamedJob(stage.on('2037-02-01').context('system'), 'requests');
    expect(await documentsWith(stage, /quesnel/i)).toEqual([]);
    expect((await laura.member()).caresFor).toEqual([]);
    expect(await ownMail()).toEqual(before);
  });
});

describe('becoming a carer', () => {
  test("a member's details give no access, and say no more than a purchase does", async ({
    world,
  }) => {
    const { stage } = world;
    const member = await Customer.covered(stage, { planId: 'senior', firstName: 'Marta' });
    const stranger = await Customer.carer(stage);
    const { cuil, birthDate } = member.registration;
    const twin = await stranger.enrol({ cuil, birthDate });
    expect(twin.uid).not.toBe(member.uid);
    await twin.declare();
    await expect(twin.order()).rejects.toThrow('No podemos continuar la compra con este CUIL');
    for (const holderId of [member.uid, 'nobody', 'a/b'])
      await expect(stage.call(stranger, 'issueCards', {}, holderId)).rejects.toThrow(NO_ACCESS);

    await expect(stranger.enrol({ cuil })).rejects.toThrow('ya está en su cuenta');
    await expect(stranger.enrol({ cuil: stranger.registration.cuil })).rejects.toThrow(
      'su propio CUIL',
    );
    for (let added = 1; added < 5; added++) await stranger.enrol();
    await expect(stranger.enrol()).rejects.toThrow('hasta 5 personas');
    await twin.call('endCare', { carerId: stranger.uid });
    expect(await recordsIn(stage, collections.requests, { memberId: twin.uid })).toMatchObject([
      { kind: 'deletion', status: 'open' },
    ]);
    await stranger.enrol();
  });

  test('an invitation needs its link and its address, and the next carer replaces the last', async ({
    world,
  }) => {
    const { stage } = world;
    const [ana, laura, pablo] = await Promise.all([
      Customer.covered(stage),
      Customer.carer(stage),
      Customer.carer(stage),
    ]);
    await ana.callJustSignedIn('inviteCarer', { email: laura.email });
    const withdrawn = await careTokenOf(ana);
    await expect(pablo.call('acceptCare', { token: withdrawn })).rejects.toThrow(
      'La invitación es para',
    );
    expect(
      await stage.call('visitor', 'takeOverAccount', {
        token: withdrawn,
        password: 'una clave larga',
        keepsCarer: false,
      }),
    ).toBeNull();
    await ana.call('withdrawCareInvitation');
    expect(await laura.call('acceptCare', { token: withdrawn })).toBeNull();

    const byLaura = await appointCarer(ana, laura);
    const { url } = await byLaura.call('startDebit', {
      planId: 'esencial',
      payerEmail: sampleEmail(),
    });
    await drive(url, { action: 'authorize' });
    const byPablo = await appointCarer(ana, pablo);
    await expect(byLaura.call('issueCards')).rejects.toThrow(NO_ACCESS);
    await byPablo.call('issueCards');
    await runNamedJob(stage.on('2037-02-01').context('system'), 'reconciliation');
    expect((await ana.member()).debit?.status).toBe('cancelled');

    const email = sampleEmail();
    await stage.call('system', 'changeEmail', { memberId: pablo.uid, email, note: 'Lo pidió' });
    expect((await ana.member()).carer).toMatchObject({ id: pablo.uid, email });
    expect(await findingsOf(ana)).toEqual([]);
  });
});

describe('when a carer goes', () => {
  test('support removes one, and an owner approves the next or a first login', async ({
    world,
  }) => {
    const { stage } = world;
    const [owner, support] = await Promise.all([addAdmin(stage), addStaff(stage, ['support'])]);
    const [laura, pablo] = await Promise.all([Customer.carer(stage), Customer.carer(stage)]);
    const marta = await coveredBy(laura);
    const about = { memberId: marta.uid, note: 'Lo pidió Marta' };
    await marta.callJustSignedIn('inviteHolder', { email: sampleEmail() });
    const backDoor = await careTokenOf(marta);
    await stage.call(support, 'removeCarer', { ...about, carerId: laura.uid });
    expect(await stage.call('visitor', 'readCareInvitation', { token: backDoor })).toBeNull();
    expect(await workOf(marta, 'unattendedHolder')).toBe(1);

    await runNamedJob(stage.on('2037-02-27').context('system'), 'reminders');
    await stage.call(support, 'offerCarer', { ...about, email: pablo.email });
    expect(await pablo.call('acceptCare', { token: await careTokenOf(marta) })).toBeNull();
    await world.inbox();
    expect(
      await recordsIn(stage, collections.mail, { 'content.template': 'reminder' }),
    ).toMatchObject([{ to: '', status: 'skipped' }]);
    await stage.call(owner, 'offerCarer', { ...about, email: pablo.email });
    await pablo.call('acceptCare', { token: await careTokenOf(marta) });
    expect([await workOf(marta, 'unattendedHolder'), await workOf(marta, 'proposedCarer')]).toEqual(
      [0, 0],
    );

    const email = sampleEmail('marta');
    await expect(
      stage.call(owner, 'changeEmail', { ...about, email: pablo.email }),
    ).rejects.toThrow('en uso');
    await stage.call(owner, 'changeEmail', { ...about, email });
    expect(subjectsOf((await world.inbox()).filter(({ to }) => to === email))).toEqual([
      'Restablezca su contraseña de Cobijo Salud',
    ]);
    expect(await findingsOf(marta)).toEqual([]);
  });

  test("her own cancellation changes nothing, and her death ends her access but not a holder's", async ({
    world,
  }) => {
    const { stage } = world;
    const laura = await Customer.covered(stage, { firstName: 'Laura' });
    const [marta, raul] = [await coveredBy(laura), await coveredBy(laura, { firstName: 'Raúl' })];
    stage.on('2037-02-15');
    // Signed out, her address with Marta's CUIL is about Marta's policy, even on the same day as her own.
    const ask = (cuil: string) =>
      stage.call('visitor', 'requestEnding', { kind: 'cancellation', email: laura.email, cuil });
    expect(await ask(laura.registration.cuil)).toEqual(await ask(marta.registration.cuil));
    const asked = await recordsIn(stage, collections.requests, { status: 'unconfirmed' });
    expect(asked.map(({ memberId }) => memberId).sort()).toEqual([laura.uid, marta.uid].sort());
    await laura.call('makeRequest', { kind: 'cancellation' });
    await marta.order();

    const die = ({ uid }: Customer) =>
      stage.call('system', 'endTerm', {
        memberId: uid,
        reason: 'death',
        day: stage.today,
        note: 'Acta',
      });
    await die(raul);
    await raul.call('issueCards');
    await die(laura);
    await expect(marta.order()).rejects.toThrow(NO_ACCESS);
    expect([
      await workOf(marta, 'unattendedHolder'),
      await workOf(raul, 'unattendedHolder'),
    ]).toEqual([1, 0]);
  });

  test("her erasure leaves her name nowhere, and the holder's cover whole", async ({ world }) => {
    const { stage } = world;
    const laura = await Customer.carer(stage, {
      lastName: 'Quesnel',
      email: sampleEmail('quesnel'),
    });
    const marta = await coveredBy(laura, { producerDni: (await addProducer(stage)).dni });
    const { id: requestId } = await laura.call('makeRequest', { kind: 'deletion' });
    await stage.call('system', 'eraseMember', { requestId });
    await world.inbox();
    await runNamedJob(stage.on('2037-02-01').context('system'), 'requests');
    expect(await documentsWith(stage, /quesnel/i)).toEqual([]);
    expect((await marta.standing()).state).toBe('active');
    expect(await workOf(marta, 'unattendedHolder')).toBe(1);
    expect(await findingsOf(marta)).toEqual([]);
  });
});
