import { randomUUID } from 'node:crypto';
import { careTokenOf } from '@cobijo/dev/stage/carers';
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
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { PNG, textOfPdf } from '../support/files';
import { secretLinkIn } from '../support/mail';
import { findingsIn } from '../support/payouts';
import { documentsWith, filesUnder, recordsIn } from '../support/records';
import { drive } from '../support/sandbox';
import { subjectsOf, test, watchInbox } from '../support/upkeep';
import { coveredBy, NO_ACCESS } from '../support/carers';

async function download({ stage, loginId, uid }: Customer, route: string) {
  return (await findDownload(await actingFor(stage.context({ uid: loginId }), uid), route)).bytes;
}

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
    expect(await findingsIn(stage)).toEqual([]);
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
    expect(await findingsIn(stage)).toEqual([]);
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
