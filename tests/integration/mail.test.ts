import { Customer, review } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import type { MailContent } from '@cobijo/domain/registry/mail/contents';
import { settings } from '@cobijo/domain/shared/settings';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { transact } from '@cobijo/functions/platform/change';
import { queueMail } from '@cobijo/functions/platform/mail/queue-mail';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { secretLinkIn } from '../support/mail';
import { recordsIn } from '../support/records';
import { privateSandbox, type PrivateSandbox } from '../support/sandbox';

const { admin: COMPANY, support: SUPPORT } = settings.emails;
const ANA = { firstName: 'Ana', lastName: "O'Connor" };
const START_DATES = [
  'Cobertura indemnizatoria: Desde el 31/01/2027',
  'Consultas a demanda: Desde el 31/01/2027',
  'Cobertura prestacional: Desde el 01/02/2027',
];

let world: PrivateSandbox;
let stage: typeof world.stage;

beforeEach(async () => {
  world = await privateSandbox('2027-01-31');
  ({ stage } = world);
});
afterEach(() => world.close());

const inboxOf = async (address: string) => (await world.inbox()).filter(({ to }) => to === address);
const subjectsOf = async (address: string) =>
  (await inboxOf(address)).map(({ subject }) => subject).sort();

/** Exactly one message with this subject arrived, and it says all of `parts`. */
async function expectOne(address: string, subject: string, parts: (string | undefined)[] = []) {
  const [message, ...others] = (await inboxOf(address)).filter((each) => each.subject === subject);
  if (!message) throw new Error(`${address} got only: ${(await subjectsOf(address)).join(', ')}`);
  expect(others).toEqual([]);
  for (const part of parts) expect(message.text.replaceAll('\u00a0', ' ')).toContain(part);
  return message;
}

const queue = (to: string, content: MailContent) =>
  transact(stage.context('system'), (change) => queueMail(change, 'test', to, content));

describe('a purchase', () => {
  test('tells the buyer, the company and the producer of each step, once', async () => {
    const producer = await addProducer(stage);
    const ana = await Customer.declared(stage, { ...ANA, producerDni: producer.dni });
    const transferId = await ana.report(await ana.order(), { bankReference: '778899' });
    await expectOne(ana.email, 'Recibimos el aviso de su transferencia', ['$ 49.000', '778899']);
    await expectOne(COMPANY, "Transferencia por revisar: Ana O'Connor", [
      (await ana.member()).referenceCode,
      '/admin/transfers',
    ]);

    await review(stage, transferId, 'aprobada');
    const policy = (await ana.member()).terms[0]?.policyNumber;
    await expectOne(ana.email, 'Aprobamos su transferencia', [
      'Importe: $ 49.000',
      'Medio de pago: Transferencia bancaria',
      'próxima cuota vence el 28/02/2027',
      'no es válido como factura',
      (await ana.ledger())[0]?.id,
    ]);
    const welcome = [...START_DATES, policy, 'Salud Esencial, mensual'];
    await expectOne(ana.email, 'Le damos la bienvenida a Cobijo Salud', [...welcome, 'Hola, Ana:']);
    await expectOne(COMPANY, "Nueva alta: Ana O'Connor", [...welcome, 'Productor: Marta Quiroga']);
    await expectOne(producer.email, "Nueva alta en su cartera: Ana O'Connor", welcome);
    await expectOne(producer.email, 'Su cuenta de productor de Cobijo Salud está aprobada', [
      '10 %',
    ]);
    const inbox = await world.inbox();
    expect(inbox).toHaveLength(8);
    expect(JSON.stringify(inbox)).not.toMatch(/declaraci|undefined|null/i);
  });

  test('with no producer is welcomed by support', async () => {
    await Customer.covered(stage, ANA);
    await expectOne(SUPPORT, "Nueva alta sin productor: Ana O'Connor", START_DATES);
  });

  test('reaches an address once, however many readers share it and however it is cased', async () => {
    const producer = await addProducer(stage, { email: COMPANY.toUpperCase() });
    await Customer.covered(stage, { ...ANA, producerDni: producer.dni });
    const others = (await world.inbox()).filter(({ subject }) => subject.includes('alta'));
    expect(others.map(({ to }) => to)).toEqual([COMPANY]);
  });

  test('that is rejected gives the reason, as text', async () => {
    const ana = await Customer.declared(stage);
    const reason = 'Llegó <b>otro</b> importe';
    await review(stage, await ana.report(await ana.order()), 'rechazada', { reason });
    const { html } = await expectOne(ana.email, 'No pudimos aprobar su transferencia', [reason]);
    expect(html).not.toContain('<b>');
  });

  test('says nothing that stopped being true before it could go', async () => {
    const ana = await Customer.declared(stage);
    await stage.services.auth.updateUser(ana.uid, { emailVerified: true });
    await review(stage, await ana.pay(), 'rechazada');

    expect((await world.inbox()).map(({ subject }) => subject)).toEqual([
      'Anulamos la aprobación de su transferencia',
    ]);
    expect(await recordsIn(stage, collections.mail, { status: 'skipped' })).toHaveLength(7);
  });

  test('approved, undone and approved again has one receipt', async () => {
    const ana = await Customer.declared(stage);
    const transferId = await ana.pay();
    await review(stage, transferId, 'pendiente');
    await review(stage, transferId, 'aprobada');
    await expectOne(ana.email, 'Aprobamos su transferencia', [`transfer-${transferId}-2`]);
    expect(await subjectsOf(ana.email)).not.toContain('Su transferencia volvió a revisión');
  });

  test.each([
    ['pendiente', 'Su transferencia volvió a revisión'],
    ['rechazada', 'Anulamos la aprobación de su transferencia'],
  ] as const)('approved and then made %s says what cover is left', async (status, subject) => {
    const ana = await Customer.covered(stage);
    stage.on('2027-02-20');
    await review(stage, await ana.pay(), status);
    await expectOne(ana.email, subject, [
      '$ 49.000 del 20/02/2027',
      'próxima cuota vence el 28/02/2027',
    ]);
  });

  test("of a suspended member's arrears lists each premium and says when cover resumes", async () => {
    const ana = await Customer.covered(stage);
    stage.on('2027-04-10');
    await ana.pay();
    const paymentId = (await ana.ledger())[1]?.id ?? '';
    await queue(ana.email, { template: 'payment-receipt', memberId: ana.uid, paymentId });
    const premium = '- Salud Esencial, mensual (1 mes): $ 49.000';
    await expectOne(ana.email, 'Recibimos su pago', [
      'Importe: $ 98.000',
      `${premium}\n${premium}`,
      'se reanuda el 11/04/2027',
    ]);
  });
});

describe('a debit', () => {
  async function memberWithDebit(debit: object) {
    const ana = await Customer.covered(stage);
    const about = { memberId: ana.uid, subscriptionId: 'debit' };
    await stage.services.db
      .doc(collections.subscriptions.doc('debit'))
      .set({ id: 'debit', memberId: ana.uid, planId: 'esencial', ...debit });
    const { cbu, alias } = settings.bankAccount;
    const { referenceCode } = await ana.member();
    const howToPay = ['Importe a pagar: $ 49.000', referenceCode, cbu, alias, '/payment\n'];
    return { ana, about, howToPay };
  }
  const failed = { template: 'debit-failed', detail: 'cc_rejected_insufficient_amount' } as const;

  test('that fails says why, until when cover lasts, and how to pay', async () => {
    const { ana, about, howToPay } = await memberWithDebit({ status: 'authorized' });
    stage.on('2027-03-02');
    await queue(ana.email, { ...failed, ...about });
    await expectOne(ana.email, 'No pudimos debitar su cuota', [
      'no tiene fondos',
      'No se vuelve a intentar',
      'hasta el 30/03/2027',
      'Venció el: 28/02/2027',
      ...howToPay,
    ]);
  });

  test('that failed is not chased once the premium is paid', async () => {
    const { ana, about } = await memberWithDebit({ status: 'authorized', isRetrying: true });
    stage.on('2027-03-02');
    await queue(ana.email, { ...failed, ...about });
    await ana.pay();
    expect(await subjectsOf(ana.email)).not.toContain('No pudimos debitar su cuota');
    expect(
      await recordsIn(stage, collections.mail, { 'content.template': 'debit-failed' }),
    ).toMatchObject([{ status: 'skipped' }]);
  });

  test('that stops says how to pay from now on', async () => {
    const { ana, about, howToPay } = await memberWithDebit({ status: 'cancelled' });
    await queue(ana.email, { template: 'debit-stopped', ...about });
    await expectOne(ana.email, 'Su débito automático se canceló', [
      'Vence el: 28/02/2027',
      ...howToPay,
    ]);
  });
});

describe('a secret link', () => {
  const RESET = 'Restablezca su contraseña de Cobijo Salud';
  const askForReset = (email: string) => stage.call('visitor', 'requestPasswordReset', { email });

  test('opens our own page, and is nowhere in Firestore', async () => {
    const ana = await Customer.register(stage);
    await askForReset(ana.email.toUpperCase());
    const links = [
      secretLinkIn(await expectOne(ana.email, 'Confirme su correo en Cobijo Salud')),
      secretLinkIn(await expectOne(ana.email, RESET)),
    ].map((link) => new URL(link));
    const { siteUrl, db } = stage.services;
    expect(links.map(({ origin, pathname }) => origin + pathname)).toEqual([
      `${siteUrl}/confirmar-correo`,
      `${siteUrl}/nueva-contrasena`,
    ]);

    const everything = await Promise.all((await db.listCollections()).map((each) => each.get()));
    const stored = JSON.stringify(everything.map(({ docs }) => docs.map((doc) => doc.data())));
    expect(stored).toContain('password-reset');
    for (const link of links) expect(stored).not.toContain(link.searchParams.get('oobCode'));
  });

  test('resets the password of admins and producers too', async () => {
    for (const { email } of [await addAdmin(stage), await addProducer(stage)]) {
      await askForReset(email);
      await expectOne(email, RESET, ['/nueva-contrasena?oobCode=']);
    }
  });

  test('is asked for with the same answers whether or not the account exists', async () => {
    const { email } = await addAdmin(stage);
    const at = new Date();
    const answersFor = async (address: string) => {
      const answers: unknown[] = [];
      for (let count = 0; count < 4; count++) {
        const context = stage.context('visitor', { now: () => at });
        answers.push(
          await runOperation(context, 'requestPasswordReset', { email: address }).catch(String),
        );
      }
      return answers;
    };
    const known = await answersFor(email);
    expect(known).toEqual([null, null, null, expect.stringContaining('3 cada 15 minutos')]);
    expect(await answersFor('nadie@example.com')).toEqual(known);
    expect((await recordsIn(stage, collections.mail)).map(({ to }) => to)).toEqual([
      email,
      email,
      email,
    ]);
  });

  test('is not sent to an address that the login no longer has', async () => {
    const { uid, email } = await addAdmin(stage);
    await askForReset(email);
    await stage.services.auth.updateUser(uid, { email: 'otra@example.com' });
    expect(await world.inbox()).toEqual([]);
  });

  test('to verify an address is sent again until it is verified', async () => {
    const ana = await Customer.register(stage);
    await ana.call('resendVerification');
    expect(await inboxOf(ana.email)).toHaveLength(2);
    await stage.services.auth.updateUser(ana.uid, { emailVerified: true });
    await ana.call('resendVerification');
    expect(await inboxOf(ana.email)).toHaveLength(2);
  });
});
