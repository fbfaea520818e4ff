// Every call of release 1.0.0, made on its frozen data. That release's own code ran these errands,
// in this order, to record tests/fixtures/behaviour/1.0.0/answers.json. So each input is spelled out
// as it was then, and must never be changed to suit newer code.
import { randomUUID } from 'node:crypto';
import { CAPTCHA_TOKEN_PREFIX } from '@cobijo/dev/sandbox/credentials';
import { sampleCuil } from '@cobijo/dev/stage/sample-people';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays, monthOf } from '@cobijo/domain/shared/calendar/days';
import { drive } from '../sandbox';
import { PNG } from '../files';
import { insurerPdf } from '../insurer-pdf';
import { legacySite } from '../legacy-site';
import { pdfFile, registrationOf } from '../old-client';
import { recordsIn } from '../records';
import { tokenMailedTo } from '../requests';
import type { OldProgram } from './old-program';

const note = 'Motivo de ejemplo';
const password = 'cobijo-demo';

/** Logins are stamped by the emulator's clock, and not by the frozen data's. */
const REAL_TIME = { now: () => new Date() };

const QUESTIONS =
  'bones cancer heart hospital lungs medication metabolic neurological organs planned risk tobacco';

const signUp = () => ({
  password,
  captchaToken: CAPTCHA_TOKEN_PREFIX + randomUUID(),
  requestId: randomUUID(),
});

const profile = (dni: string) => ({
  firstName: 'Olga',
  lastName: 'Nueva',
  cuil: sampleCuil(dni),
  birthDate: '1985-04-12',
  gender: 'Female',
  phone: '11 5555-0123',
  country: 'Argentina',
  city: 'Rosario',
  address: 'Calle de Ejemplo 456',
});

const formSignedBy = (signature: string) => ({
  formVersion: '2026-12-ejemplo',
  place: 'Rosario',
  signature,
  isSworn: true,
  answers: {
    occupation: 'Docente',
    height: '160',
    weight: '60',
    questions: Object.fromEntries(QUESTIONS.split(' ').map((id) => [id, { answer: 'no' }])),
  },
});

async function pendingTransferOf(program: OldProgram, mailbox: string) {
  const { uid: memberId } = await program.login(mailbox);
  const waiting = { memberId, status: 'pendiente' };
  return (await recordsIn(program.stage, collections.transfers, waiting))[0]!;
}

async function downloads(program: OldProgram) {
  const { stage } = program;
  const [admin, producer] = [await program.login('admin'), await program.login('productor')];
  const customer = await program.login('cliente');
  const month = monthOf(stage.today);
  const [declaration] = await recordsIn(stage, collections.declarations(customer.uid));
  const [payment] = await recordsIn(stage, collections.ledger, { memberId: customer.uid });
  const transfer = await pendingTransferOf(program, 'ana.paz');
  await program.download('visitor', '/prices.json');
  await program.download('visitor', '/files/declaration-form');
  await program.download(admin, '/files/declarations/:id/:id', customer.uid, declaration!.id);
  await program.download(customer, '/files/certificates/:id/:id', customer.uid, month);
  await program.download(customer, '/files/payment-receipts/:id', payment!.id);
  await program.download(customer, '/files/personal-data');
  await program.download(admin, '/files/transfer-receipts/:id', transfer.id);
  await program.download(admin, '/files/enrolments/:id/:id', 'active', 'csv');
  await program.download(admin, '/files/enrolments/:id/:id', 'covered', 'xlsx');
  await program.download(admin, '/files/enrolments/:id/:id/:id', 'covered', 'csv', 'family');
  await program.download(producer, '/files/portfolios/:id', producer.uid);
  await program.download(producer, '/files/commissions/:id/:id', producer.uid, month);
  await program.download(admin, '/files/commission-summaries/:id', month);
}

async function visitor(program: OldProgram) {
  const { verificationCode: code, email } = await program.member('cliente');
  await program.call('visitor', 'ping');
  await program.call('visitor', 'listProducers');
  await program.call('visitor', 'verifyCover', { code });
  await program.call('visitor', 'explainLoginFailure', { email });
  await program.call('visitor', 'requestPasswordReset', { email });
}

async function purchase(program: OldProgram) {
  const details = { ...profile('99700001'), producerDni: '99100200', healthConsent: true };
  const choice = { planId: 'esencial', billing: 'monthly' };
  const account = { ...details, ...signUp(), email: 'olga.nueva@example.com', planId: 'plus' };
  const buyer = await program.call('visitor', 'register', account);
  await program.call(buyer, 'resendVerification');
  await program.call(buyer, 'saveProfile', { ...details, city: 'Salta' });
  await program.call(buyer, 'choosePlan', choice);
  const form = formSignedBy('Olga Nueva');
  await program.call(buyer, 'signDeclaration', { requestId: randomUUID(), form });
  const uploadId = await program.upload(buyer, await insurerPdf(['Declaración de ejemplo']));
  await program.call(buyer, 'submitDeclaration', { uploadId });
  const order = await program.call(buyer, 'placeOrder', choice);
  const paidOn = program.stage.today;
  const { transferId } = await program.call(buyer, 'reportTransfer', {
    orderId: order.id,
    bankReference: '880001',
    amount: '49.000',
    paidOn,
    receiptUploadId: await program.upload(buyer, PNG),
  });
  const admin = await program.login('admin');
  const approval = { revision: 1, status: 'aprobada' };
  await program.call(admin, 'reviewTransfer', { ...approval, transferId, paidOn });
  const earlier = await pendingTransferOf(program, 'ana.paz');
  await program.call(admin, 'reviewTransfer', { ...approval, transferId: earlier.id });
  for (const mailbox of ['olga.nueva', 'ana.paz']) {
    const { verificationCode: code } = await program.member(mailbox);
    await program.call('visitor', 'verifyCover', { code });
  }
}

async function cards(program: OldProgram) {
  const { id: uid, openOrderId: orderId } = await program.member('santiago.haro');
  const checkout = await program.call({ uid }, 'startCheckout', { orderId });
  const { payment } = await drive(checkout.url, { action: 'approve' });
  await program.call({ uid }, 'syncPayments', { orderId, paymentId: String(payment.id) });

  const payer = await program.login('martin.acosta');
  const plan = { planId: 'esencial', payerEmail: 'martin.acosta@example.com' };
  await drive((await program.call(payer, 'startDebit', plan)).url, { action: 'authorize' });
  await program.call(payer, 'syncPayments');
  await program.call(payer, 'stopDebit');

  const [held] = await recordsIn(program.stage, collections.heldPayments, { status: 'open' });
  await program.call(await program.login('admin'), 'settleHeldPayment', {
    heldPaymentId: held!.id,
    action: 'credit',
    memberKey: 'nicolas.gimenez@example.com',
    planId: 'plus',
    billing: 'monthly',
    note,
  });
}

async function family(program: OldProgram) {
  const admin = await program.login('admin');
  const { id: memberId, family: relatives } = await program.member('cliente');
  const [insured, waiting] = [relatives[0]!, relatives.at(-1)!];
  await program.call(admin, 'approveRelative', { memberId, relativeId: waiting.id });
  const { lastName, cuil, birthDate, id: relativeId } = insured;
  const corrected = { firstName: 'Julio', lastName, cuil, birthDate, isTotallyDisabled: false };
  await program.call(admin, 'correctRelative', { ...corrected, memberId, relativeId, note });
  await program.call(admin, 'endRelative', { memberId, relativeId, when: 'month-end', note });

  const holder = await program.login('federico.juarez');
  const person = { firstName: 'Eva', lastName: 'Juárez', hasConsent: true };
  const partner = await program.call(holder, 'addRelative', {
    ...person,
    relation: 'partner',
    cuil: sampleCuil('99700002'),
    birthDate: '1988-02-03',
    declarationId: await program.upload(holder, await insurerPdf(['Declaración de ejemplo'])),
    form: null,
  });
  await program.call(admin, 'rejectRelative', { ...partner, memberId: holder.uid, reason: note });
  const child = await program.call(holder, 'addRelative', {
    ...person,
    relation: 'child',
    cuil: sampleCuil('99700003'),
    birthDate: '2018-02-03',
    isUnmarried: true,
    declarationId: randomUUID(),
    form: formSignedBy('Federico Juárez'),
  });
  await program.call(holder, 'removeRelative', child);
}

async function statements(program: OldProgram) {
  const admin = await program.login('admin');
  const layout = { signature: 'cuando|que|cuanto', roles: ['day', 'text', 'amount'] };
  await program.call(admin, 'saveStatementLayout', layout);
  await program.call(admin, 'listStatementLayouts');
  const creditFor = async (mailbox: string) => {
    const { claimedPaidOn: day, amount, holder } = await pendingTransferOf(program, mailbox);
    const text = `Transferencia de ${holder.cuil}`;
    return { day, amount, text, reference: '', payer: '', occurrence: 1, isReferenceShared: false };
  };

  const first = await creditFor('tomas.munoz');
  const [match] = await program.call(admin, 'matchStatement', { credits: [first] });
  const row = { credit: first, memberId: match!.holder!.id, useKey: match!.use!.key };
  await program.call(admin, 'approveStatementRows', { rows: [row] });

  const credit = await creditFor('luz.ibanez');
  await program.call(admin, 'setStatementRowAside', { credit });
  await program.call(admin, 'freeStatementRow', { credit });
  const search = 'luz.ibanez@example.com';
  const [payer] = await program.call(admin, 'findStatementPayers', { credit, search });
  const use = { memberId: payer!.holder.id, useKey: payer!.uses[0]!.key };
  await program.call(admin, 'settleStatementRow', { credit, ...use });
}

async function memberFile(program: OldProgram) {
  const { today } = program.stage;
  const admin = await program.login('admin');
  const about = { memberId: (await program.login('valentina.dominguez')).uid, note };
  await program.call(admin, 'correctProfile', { ...about, ...profile('99700004') });
  await program.call(admin, 'changeEmail', { ...about, email: 'valentina.otra@example.com' });
  await program.call(admin, 'changeProducer', { ...about, producerDni: '99100300' });
  const { paymentId } = await program.call(admin, 'recordPayment', {
    ...about,
    requestId: randomUUID(),
    planId: 'esencial',
    billing: 'monthly',
    amount: '49.000',
    paidOn: today,
    acceptsShortfall: false,
  });
  await program.call(admin, 'annulPayment', { paymentId, reason: 'undone', note });
  await program.call(admin, 'requestDeclaration', about);
  await program.call(admin, 'endTerm', { ...about, reason: 'cancellation', day: today });
  await program.call('system', 'importMember', {
    ...profile('99700005'),
    email: 'olga.importada@example.com',
    planId: 'plus',
    billing: 'semiannual',
    chargeDate: addDays(today, 40),
    enteredOn: addDays(today, -140),
    declarationLink: null,
    transfers: [{ bankReference: '880002', amount: 11_500_000, paidOn: today }],
  });
}

async function requests(program: OldProgram) {
  const { stage } = program;
  const admin = await program.login('admin');
  const frozen = await recordsIn(stage, collections.requests);
  const requestOf = async (mailbox: string | null) => {
    const memberId = mailbox && (await program.login(mailbox)).uid;
    return frozen.find((request) => request.memberId === memberId)!;
  };
  const about = async (mailbox: string | null) => ({ requestId: (await requestOf(mailbox)).id });

  await program.call(await program.login('alex.herrera'), 'answerOwnRequest', {
    ...(await about('alex.herrera')),
    answer: 'confirm',
  });
  const closing = { ...(await about('martin.acosta')), status: 'done', note };
  await program.call(admin, 'closeRequest', closing);
  const identified = { memberKey: 'julieta.molina@example.com', acceptsLate: false, note };
  await program.call(admin, 'applyRequest', { ...(await about(null)), ...identified });
  await program.call(admin, 'eraseMember', await about('teresa.medina'));
  const { id: requestId, refund } = await requestOf('facundo.aguirre');
  const paid = { requestId, action: 'paid', amount: refund!.amount, note };
  await program.call(admin, 'settleRefund', paid);

  const { email, cuil } = await program.member('camila.ferreyra');
  await program.call('visitor', 'requestEnding', { kind: 'cancellation', email, cuil });
  const token = await tokenMailedTo(stage, email);
  await program.call('visitor', 'readRequestLink', { token });
  await program.call('visitor', 'answerRequestLink', { token, answer: 'confirm' });
  const correction = { kind: 'correction', detail: 'Falta mi segundo nombre.' };
  await program.call(await program.login('norma.iturbe'), 'makeRequest', correction);
  await program.call(admin, 'fileRequest', {
    kind: 'cancellation',
    memberKey: 'hector.escobar@example.com',
    requestedOn: stage.today,
    note,
  });
}

async function signInDetails(program: OldProgram) {
  const login = await program.login('gonzalo.nunez');
  const caller = () => ({ ...login, signedInAt: Math.ceil(Date.now() / 1000) });
  const email = 'gonzalo.otro@example.com';
  await program.call(caller(), 'requestEmailChange', { email }, REAL_TIME);
  const token = await tokenMailedTo(program.stage, email, /email-change-link/);
  await program.call('visitor', 'confirmEmailChange', { token }, REAL_TIME);
  await program.call(caller(), 'changePassword', { password: 'otra-clave-larga' }, REAL_TIME);
}

async function producers(program: OldProgram) {
  const admin = await program.login('admin');
  const applicant = await program.call('visitor', 'registerProducer', {
    ...signUp(),
    firstName: 'Raúl',
    lastName: 'Nuevo',
    email: 'raul.nuevo@example.com',
    phone: '11 5555-0160',
    broker: 'Organización de Ejemplo',
    dni: '99700006',
    licence: '99004',
  });
  await program.call(applicant, 'resendProducerVerification');
  await program.call(admin, 'rejectProducer', { producerId: applicant.uid, revision: 0, note });
  await program.call(await program.login('productor'), 'openPortal');

  const { uid: producerId } = await program.login('lucia.benitez.productora');
  const terms = { dni: '99100400', licence: '99003', rate: '10' };
  await program.call(admin, 'approveProducer', { producerId, revision: 0, ...terms });
  await program.call(admin, 'setCommissionRate', { producerId, rate: '12,5' });
  const leaving = { producerId: (await program.login('esteban.roldan')).uid, note };
  await program.call(admin, 'movePortfolio', { ...leaving, producerDni: terms.dni });
  await program.call(admin, 'suspendProducer', { ...leaving, revision: 1 });
}

async function insurerCertificates(program: OldProgram) {
  const admin = await program.login('admin');
  const holder = await program.login('cliente');
  const month = monthOf(program.stage.today);
  const uploadId = await program.upload(admin, await insurerPdf());
  const file = { uploadId, fileName: 'escaneado.pdf', month, mayReplace: false };
  await program.call(admin, 'uploadCertificate', file);
  const { id } = (await recordsIn(program.stage, collections.certificateUploads))[0]!;
  await program.download(admin, '/files/certificate-uploads/:id', id);
  await program.call(admin, 'assignCertificate', { id, memberId: holder.uid });
  await program.download(holder, '/files/insurer-certificates/:id/:id', holder.uid, month);
  await program.call(admin, 'removeCertificate', { id, heldBy: holder.uid });
}

async function upkeep(program: OldProgram) {
  const admin = await program.login('admin');
  const day = addDays(program.stage.today, 75);
  const prices = { esencial: '52.000', plus: '120.000', senior: '150.000' };
  await program.call(admin, 'setPrices', { from: day, ...prices });
  await program.call(admin, 'withdrawPrices', { from: day });
  await program.call(admin, 'addDecreedDay', { day, name: 'Feriado de ejemplo' });
  await program.call(admin, 'removeDecreedDay', { day });
  await program.call('system', 'grantAdmin', { email: 'otra.admin@example.com' });
  const [mail] = await recordsIn(program.stage, collections.mail, { to: 'olga.nueva@example.com' });
  await program.call(admin, 'resendMail', { mailId: mail!.id });
  await program.call(admin, 'runJobNow', { job: 'requests' });
}

async function legacyEndpoint(program: OldProgram) {
  const { today } = program.stage;
  const site = await legacySite(program.stage);
  const post = async (action: string, fields = {}, token?: string) =>
    program.note(`/api ${action}`, await site.client.post(action, fields, token));
  const buyer = { email: 'ana.anterior@example.com', password, cuil: sampleCuil('99700007') };
  const file = pdfFile(await insurerPdf(['Declaración de ejemplo']), `${buyer.cuil}.pdf`);

  async function callEveryAction() {
    const { token } = await post('login', { email: 'admin@example.com', password });
    const { url } = await post('upload_pdf', { file });
    await post('Add_user', registrationOf(buyer, { declaracion_jurada: url }));
    const report = { user_email: buyer.email, n_referencia: '880003', fecha_pago: today };
    await post('add_transfers', { ...report, monto: 49_000 });
    const { data, ...waiting } = await site.client.post('pending_transfers', {}, token);
    const row = data.find(({ user_email }) => user_email === buyer.email);
    program.note('/api pending_transfers', { ...waiting, rows: data.length, row });
    await post('update_transfers', { id: row.id, status: 'aprobada' }, token);
    await post('update', { id: row.user_id, status_cobijo_plus: 1 }, row.user_token);
    await post('upload_certificado_pdf', { file, month: 'Diciembre', year: 2026 }, token);
    const { data: enrolled } = await site.client.get('nominas', token);
    const listed = enrolled.find(({ email }) => email === buyer.email);
    program.note('/api nominas', { rows: enrolled.length, listed });
    await post('card_payment', { amount: 1, producto: 'Salud Esencial', mail: 'otra@example.com' });
    program.note('/api productores', await site.client.get('productores'));
    const agent = { email: 'luis.anterior@example.com', password, tel: '1155550160' };
    await post('add_productor', { ...agent, name: 'Luis', lastname: 'Vera', broker: 'Ejemplo' });
    await post('login_productor', { email: 'productor@example.com', password });
    const { data_user } = await post('login', { email: 'cliente@example.com', password });
    const link: string[] = data_user.certificado_url.split('/').slice(-2);
    await program.download('visitor', '/files/certificate-links/:id/:id', ...link);
  }
  await site.under(REAL_TIME, callEveryAction).finally(site.close);
}

export const ERRANDS = [
  downloads,
  visitor,
  purchase,
  cards,
  family,
  statements,
  memberFile,
  requests,
  signInDetails,
  producers,
  insurerCertificates,
  upkeep,
  legacyEndpoint,
];
