import { randomUUID } from 'node:crypto';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { coverOn } from '@cobijo/domain/cover/cover-on-day';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { pesos } from '@cobijo/domain/shared/money';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { beforeEach, describe, expect, test } from 'vitest';
import { textOfPdf } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';
import { creditsOf, reconcile, verdictsOf } from '../support/statements';

const stage = privateStage();
const note = 'Según el extracto';

const act = (name, { uid }, input = {}) =>
  stage.call('system', name, { memberId: uid, note, ...input });
const correct = (paymentId, paidOn) =>
  stage.call('system', 'correctPaymentDay', { paymentId, paidOn, note });
const annul = (paymentId, reason = 'undone') =>
  stage.call('system', 'annulPayment', { paymentId, reason, note });
const recordCash = async (customer, paidOn) => {
  const cash = { planId: 'esencial', billing: 'monthly', amount: '49.000', paidOn };
  return (await act('recordPayment', customer, { ...cash, requestId: randomUUID() })).paymentId;
};
const audited = ({ uid }, action) => recordsIn(stage, collections.audit, { memberId: uid, action });
const termOf = async (customer) => (await customer.member()).membership.term;
const certificateText = async (customer, month) =>
  textOfPdf(
    (await findDownload(stage.context(customer), fileRoutes.certificate(customer.uid, month)))
      .bytes,
  );

async function lettersTo({ email }, template) {
  const queued = await recordsIn(stage, collections.mail, {
    to: email,
    'content.template': template,
  });
  const letters = await Promise.all(
    queued.map((mail) => writeLetter(stage.context('system'), mail)),
  );
  return letters.map((letter) => JSON.stringify(letter));
}

/** Declared on 20 January, with a first payment entered on the 26th and a child insured on the 29th. */
async function householdPaying(how: 'transfer' | 'cash', registration = {}) {
  const customer = await Customer.declared(stage, registration);
  stage.on('2027-01-26');
  const transferId = how === 'transfer' ? await customer.pay() : '';
  const paymentId = transferId
    ? `transfer-${transferId}-1`
    : await recordCash(customer, stage.today);
  stage.on('2027-01-29');
  const relativeId = await insureRelative(customer);
  return { customer, transferId, paymentId, relativeId };
}

beforeEach(() => {
  stage.on('2027-01-20');
});

describe('a first payment put right', () => {
  const ways = {
    'undone and approved again': async ({ transferId }, paidOn) => {
      await review(stage, transferId, 'pendiente');
      await review(stage.on('2027-02-04'), transferId, 'aprobada', { paidOn });
    },
    'annulled and recorded again': async ({ customer, paymentId }, paidOn) => {
      await annul(paymentId);
      await recordCash(customer, paidOn);
    },
    corrected: ({ paymentId }, paidOn) => correct(paymentId, paidOn),
  };

  test.each([
    ['transfer', 'undone and approved again', '2027-01-23', '2027-02-23'],
    ['transfer', 'corrected', '2027-01-28', '2027-02-28'],
    ['cash', 'annulled and recorded again', '2027-01-28', '2027-02-28'],
    ['cash', 'corrected', '2027-01-23', '2027-02-23'],
  ] as const)(
    '%s %s to %s keeps the policy, family and cancellation',
    async (how, way, paidOn, chargeDate) => {
      const household = await householdPaying(how);
      const { customer, relativeId } = household;
      stage.on('2027-02-02');
      await act('endTerm', customer, { reason: 'cancellation', day: stage.today });
      const before = await customer.member();
      await ways[way](household, paidOn);

      const member = await customer.member();
      expect(member.terms).toEqual([
        { ...before.terms[0], anchor: paidOn, startsOn: paidOn, enteredOn: paidOn },
      ]);
      expect(member.family).toEqual(before.family);
      expect(member.membership).toMatchObject({
        state: 'active',
        covered: [{ from: paidOn, through: '2027-02-28' }],
        term: { chargeDate },
      });
      const history = { ...member, ledger: await customer.ledger() };
      expect(coverOn(history, relativeId, '2027-02-03')).toMatchObject({ enteredOn: '2027-01-29' });
      expect(await stage.get(collections.certificates(customer.uid).doc('2027-01'))).toMatchObject({
        enteredOn: paidOn,
        chargeDate,
      });
      expect(await lettersTo(customer, 'welcome')).toHaveLength(1);
      expect(await lettersTo(customer, 'cover-dates-changed')).toEqual([
        expect.stringContaining(`["Fecha de ingreso","${paidOn.slice(8)}/01/2027"]`),
      ]);
    },
  );

  test('on its own day, with the same day, changes nothing and says nothing', async () => {
    const customer = await Customer.declared(stage);
    const transferId = await customer.pay();
    const before = await termOf(customer);
    await review(stage, transferId, 'pendiente', { reason: 'Era de otra persona' });
    await review(stage, transferId, 'rechazada', { reason: 'No llegó' });
    await review(stage, transferId, 'aprobada');

    expect(await termOf(customer)).toEqual(before);
    expect(await certificateText(customer, '2027-01')).toContain(before.policyNumber);
    expect(await lettersTo(customer, 'cover-dates-changed')).toEqual([]);
    expect((await audited(customer, 'transfer-reviewed')).map(({ details }) => details)).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ to: 'pendiente', note: 'Era de otra persona' }),
        expect.objectContaining({ to: 'rechazada', rejectionReason: 'No llegó' }),
      ]),
    );
  });
});

describe('correcting a day', () => {
  test('moves the money and the commission to the right month, once, and can still be undone', async () => {
    const producer = await addProducer(stage, { commissionRate: 1000 });
    const { customer, transferId, paymentId } = await householdPaying('transfer', {
      producerDni: producer.dni,
    });
    stage.on('2027-02-05');
    const answers = await Promise.all([1, 2].map(() => correct(paymentId, '2027-02-01')));
    expect(answers).toEqual([1, 2].map(() => ({ paymentId: `transfer-${transferId}-2` })));

    const lines = await recordsIn(stage, collections.commissions(producer.uid));
    expect(lines.map(({ paidOn, commission }) => [paidOn, commission]).sort()).toEqual([
      ['2027-01-26', pesos(-4_900)],
      ['2027-01-26', pesos(4_900)],
      ['2027-02-01', pesos(4_900)],
    ]);
    expect(await recordsIn(stage, collections.certificates(customer.uid))).toMatchObject([
      { month: '2027-02', enteredOn: '2027-02-01', chargeDate: '2027-03-01' },
    ]);
    expect(await audited(customer, 'payment-day-corrected')).toMatchObject([
      { details: { from: '2027-01-26', to: '2027-02-01', note } },
    ]);
    await expect(correct(paymentId, '2027-02-02')).rejects.toThrow('ya fue anulado o corregido');
    await expect(correct(answers[0].paymentId, '2027-02-06')).rejects.toThrow('futura');

    await review(stage, transferId, 'pendiente');
    expect((await customer.member()).membership.hasPaid).toBe(false);
  });

  test('leaves its bank statement row used', async () => {
    const customer = await Customer.declared(stage);
    await customer.order();
    stage.on('2027-01-22');
    const credits = creditsOf(stage, { text: `TRANSF ${customer.registration.cuil}` });
    await reconcile(stage, credits);
    const verdicts = await verdictsOf(stage, credits);
    const { paymentId } = await correct((await customer.member()).ledgerIds[0], '2027-01-21');

    expect(await verdictsOf(stage, credits)).toEqual(verdicts);
    expect(await recordsIn(stage, collections.statementRows, { paymentId })).toHaveLength(1);
  });

  test('of a renewal opens or closes the gap of a suspension', async () => {
    const customer = await Customer.covered(stage.on('2027-01-31'));
    stage.on('2027-04-02');
    const renewal = `transfer-${await customer.pay()}-1`;
    stage.on('2027-04-10');
    const { paymentId } = await correct(renewal, '2027-03-30');
    expect((await customer.member()).membership.covered).toHaveLength(1);

    await correct(paymentId, '2027-04-05');
    expect(await lettersTo(customer, 'cover-dates-changed')).toContainEqual(
      expect.stringContaining('Del 31/03/2027 al 05/04/2027'),
    );
  });
});

describe('a payment in review', () => {
  /** January is paid and February reported. */
  async function withFebruaryPending() {
    const customer = await Customer.declared(stage);
    const january = await customer.pay();
    stage.on('2027-02-18');
    return { customer, january, february: await customer.report(await customer.order()) };
  }

  test.each([
    ['January first', ['january', 'february'], '2027-02-18'],
    ['February first', ['february', 'january'], '2027-02-18'],
    [
      'February first, credited by the bank after the undoing',
      ['february', 'january'],
      '2027-02-19',
    ],
  ])('outlives the undoing of an earlier approval: %s', async (_, turns, februaryPaidOn) => {
    const transfers = await withFebruaryPending();
    const { customer, january } = transfers;
    const { openOrderId, terms } = await customer.member();
    await review(stage, january, 'pendiente');
    expect((await customer.member()).openOrderId).toBe(openOrderId);

    stage.on('2027-02-19');
    for (const turn of turns) {
      const day = turn === 'february' ? { paidOn: februaryPaidOn } : {};
      expect(await review(stage, transfers[turn], 'aprobada', day)).toEqual({ holdReason: null });
    }
    expect(await customer.member()).toMatchObject({
      terms,
      openOrderId: null,
      membership: { covered: [{ from: '2027-01-20' }], term: { chargeDate: '2027-03-20' } },
    });
  });

  test.each([
    ['refund', (paymentId) => annul(paymentId, 'refund'), '2027-02-20'],
    ['corrected day', (paymentId) => correct(paymentId, '2027-01-22'), '2027-03-22'],
  ])('outlives an earlier payment’s %s', async (_, happen, chargeDate) => {
    const { customer, january, february } = await withFebruaryPending();
    await happen(`transfer-${january}-1`);
    expect(await review(stage, february, 'aprobada')).toEqual({ holdReason: null });
    expect(await termOf(customer)).toMatchObject({ id: 1, chargeDate, ending: null });
  });
});

describe('certificates', () => {
  test('and the verification give a second policy of the month from its own day', async () => {
    const customer = await Customer.covered(stage.on('2027-04-26'));
    const admin = await addAdmin(stage);
    const upload = { uploadId: randomUUID(), fileName: `${customer.registration.cuil}.pdf` };
    const path = uploadPath(admin.uid, upload.uploadId);
    await writeFile(stage.context('system'), path, await insurerPdf(), 'application/pdf');
    const { id } = await stage.call(admin, 'uploadCertificate', { ...upload, month: '2027-04' });
    stage.on('2027-04-28');
    await act('endTerm', customer, { reason: 'withdrawal', day: stage.today });
    await customer.declare();
    await customer.pay({ planId: 'plus' });

    const { verificationCode: code, terms, monthsLackingUpload } = await customer.member();
    expect(monthsLackingUpload).toContain('2027-04');
    expect(await stage.get(collections.certificateUploads.doc(id))).toMatchObject({
      cause: 'earlier-policy',
    });
    const text = await certificateText(customer, '2027-04');
    expect(text).toContain(terms[1].policyNumber);
    expect(text).toContain('Del 28/04/2027 al 30/04/2027');
    expect(text).not.toContain('26/04/2027');
    expect(JSON.stringify(await stage.call('visitor', 'verifyCover', { code }))).toContain(
      '"from":"2027-04-28"',
    );
  });

  test('of a past month pass to a policy that is approved late, and name the earlier one', async () => {
    const customer = await Customer.covered(stage.on('2027-04-05'));
    stage.on('2027-04-28');
    await act('endTerm', customer, { reason: 'renunciation', day: stage.today });
    await customer.declare();
    const transferId = await customer.report(await customer.order({ planId: 'plus' }));
    await review(stage.on('2027-05-03'), transferId, 'aprobada');

    const [earlier] = (await customer.member()).terms;
    const text = await certificateText(customer, '2027-04');
    expect(text).toContain('Días certificados Del 28/04/2027 al 30/04/2027');
    expect(text).toContain(`Póliza anterior ${earlier.policyNumber} Del 05/04/2027 al 27/04/2027`);
  });

  test('are named in a relative’s approval only once the month has one', async () => {
    const customer = await Customer.covered(stage.on('2027-04-26'));
    await insureRelative(customer);
    expect(await lettersTo(customer, 'relative-approved')).toEqual([
      expect.stringContaining('el certificado de este mes ya incluye'),
    ]);
    // A Saturday, two days before May's certificates.
    stage.on('2027-05-01');
    await insureRelative(customer);
    const letters = await lettersTo(customer, 'relative-approved');
    expect(letters.join()).toContain('Aprobamos su pedido');
    expect(letters.join()).not.toContain('certificado');
  });
});

test('the books verify after all of these', async () => {
  expect((await verifyBooks(stage.on('2027-05-03').context('system'), {})).findings).toEqual([]);
});

test.each(['transfer', 'cash'] as const)(
  'a %s corrected before its receipt has left still gets one receipt',
  async (how) => {
    const customer = await Customer.declared(stage.on('2027-01-20'));
    stage.on('2027-01-26');
    const paymentId =
      how === 'cash'
        ? await recordCash(customer, stage.today)
        : `transfer-${await customer.pay()}-1`;
    const corrected = await correct(paymentId, '2027-01-25');
    const letters = [
      ...(await lettersTo(customer, 'payment-receipt')),
      ...(await lettersTo(customer, 'transfer-approved')),
    ];
    expect(letters.filter((letter) => letter !== 'null')).toEqual([
      expect.stringContaining(corrected.paymentId),
    ]);
  },
);
