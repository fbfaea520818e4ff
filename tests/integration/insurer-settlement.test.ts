import { randomUUID } from 'node:crypto';
import { SampleClaim, SAMPLE_CBU } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { creditIn } from '@cobijo/domain/billing/journal/accounts';
import { balancesAfter } from '@cobijo/domain/billing/journal/totals';
import { collections } from '@cobijo/domain/registry/collections';
import { pesos } from '@cobijo/domain/shared/money';
import { closeSettlement } from '@cobijo/functions/features/insurer/settlement/close-settlement';
import { verifyBooks } from '@cobijo/functions/verify/verify-books';
import { expect, test } from 'vitest';
import { insurerFile } from '../support/insurer-files';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const AGREEMENT = {
  share: '25',
  shareBase: 'premio',
  taxes: '20',
  fees: '3,5',
  stamps: '1,5 %',
  daysToRemit: '10',
};
const ACCOUNT = { holderName: 'Aseguradora de Ejemplo', taxId: '30990001002', cbu: SAMPLE_CBU };
const note = 'Según el extracto';

function office(stage = privateStage('2027-01-10')) {
  const file = (month) => insurerFile(stage, 'insurerSettlement', month);
  return {
    stage,
    file,
    call: (name, input) => stage.call('system', name, input),
    amounts: async (month) =>
      (await file(month)).rows.map((row) => `${row.Concepto} ${row.Importe}`.trim()),
    remittances: () => recordsIn(stage, collections.payouts, { 'source.kind': 'remittance' }),
    owedInJournal: async () =>
      creditIn(
        balancesAfter(await recordsIn(stage, collections.accountTotals), '2099-01'),
        'insurer-owed',
      ),
  };
}

test('a month is settled once, and a negative one is taken off the next', async () => {
  const { stage, file, call, amounts, remittances, owedInJournal } = office();
  const owner = await addAdmin(stage);
  const ana = await Customer.covered(stage, {}, { billing: 'annual' });
  const eva = await Customer.declared(stage);
  const cash = { planId: 'esencial', billing: 'monthly', amount: '49.000', paidOn: stage.today };
  const { paymentId } = await call('recordPayment', {
    ...cash,
    memberId: eva.uid,
    note,
    requestId: randomUUID(),
  });
  const claim = await SampleClaim.report(ana, { benefit: 'fracture', eventOn: stage.today });
  await claim.accept(pesos(1000));
  await claim.pay();

  const sample = await file('2027-01');
  expect(sample.fileName).toBe('liquidacion-2027-01-provisoria-ejemplo.csv');
  expect(sample.text).toMatch(/PROVISORIO[^]*VALORES DE EJEMPLO[^]*\(valor de ejemplo\)/);
  await call('setAgreement', { from: '2027-01', ...AGREEMENT });
  const provisional = await amounts('2027-01');
  stage.on('2027-02-01');
  await call('closeMonth', { month: '2027-01' });
  expect(await amounts('2027-01')).toEqual([
    'Premios cobrados 578200,00',
    'Devoluciones y contracargos 0,00',
    'Premio neto 578200,00',
    'Nuestra participación -144550,00',
    'Siniestros pagados por cuenta de la aseguradora -1000,00',
    'Saldo del mes anterior 0,00',
    'Neto a rendir 432650,00',
    'Vencimiento',
    'Prima 462560,00',
    'Impuestos 92512,00',
    'Tasas 16189,60',
    'Sellados 6938,40',
    'Premio neto 578200,00',
  ]);
  expect(provisional).toEqual(['PROVISORIO', ...(await amounts('2027-01'))]);
  const january = await file('2027-01');
  expect(january.fileName).toBe('liquidacion-2027-01.csv');

  await closeSettlement.run(
    stage.context('system'),
    await stage.get(collections.closedMonths.doc('2027-01')),
    () => true,
  );
  const due = { amount: pesos(432_650), dueOn: '2027-02-10', sourceNumber: '01/2027' };
  expect(await remittances()).toMatchObject([{ ...due, account: null }]);
  await expect(stage.call(owner, 'setInsurerAccount', ACCOUNT)).rejects.toThrow('su contraseña');
  await stage.call({ uid: owner.uid, signedInAt: Date.now() / 1000 }, 'setInsurerAccount', ACCOUNT);
  expect(await remittances()).toMatchObject([{ account: ACCOUNT, accountEnteredBy: owner.uid }]);
  await call('markPayoutPaid', {
    payoutId: 'remittance-2027-01-1',
    paidOn: stage.today,
    revision: 1,
    reference: '881',
  });
  expect(await owedInJournal()).toBe(0);

  for (const name of ['setAgreement', 'withdrawAgreement'])
    await expect(call(name, { from: '2027-01', ...AGREEMENT })).rejects.toThrow('ya está cerrado');
  await expect(call('setSettledElsewhere', { through: '2027-01' })).rejects.toThrow(
    'no cambia más',
  );
  await call('annulPayment', { paymentId, reason: 'refund', note });
  await call('setAgreement', { from: '2027-03', ...AGREEMENT, share: '10' });
  await Customer.covered(stage.on('2027-03-10'));
  const march = await amounts('2027-03');
  expect(march).toEqual(
    expect.arrayContaining(['Saldo del mes anterior -36750,00', 'Neto a rendir 7350,00']),
  );

  stage.on('2027-04-01');
  await call('closeMonth', { month: '2027-03' });
  expect(await amounts('2027-02')).toContain(
    'Saldo a nuestro favor, que pasa al mes siguiente -36750,00',
  );
  expect(await amounts('2027-03')).toEqual(march.slice(1));
  expect(await remittances()).toMatchObject([
    { status: 'paid' },
    { amount: pesos(7350), account: ACCOUNT, status: 'due' },
  ]);
  expect(await owedInJournal()).toBe(pesos(7350));
  expect(await file('2027-01')).toEqual(january);

  const problems = async () =>
    (await verifyBooks(stage.context('system'))).findings.map(
      ({ path, problem }) => `${path} ${problem}`,
    );
  expect(await problems()).toEqual([]);
  const { db } = stage.services;
  await db.doc('settlements/2027-03').update({ net: 1 });
  await db.doc('movementMonths/2027-03').update({ 'totals.opening.covered': 9 });
  expect((await problems()).sort()).toEqual([
    'movementMonths/2027-03 does not add up',
    'movementMonths/2027-03 does not begin with the insured that the month before ended with',
    'settlements/2027-03 disagrees with its payout',
    'settlements/2027-03 disagrees with the journal',
  ]);
}, 120_000);

test('months that were settled outside the system are not paid again', async () => {
  const { stage, file, call, remittances, owedInJournal } = office();
  const ana = await Customer.covered(stage);
  stage.on('2027-02-10');
  await ana.pay();
  await expect(call('setSettledElsewhere', { through: '2027-02' })).rejects.toThrow('ya terminó');
  await call('setSettledElsewhere', { through: '2027-01' });
  stage.on('2027-03-01');
  expect((await call('previewClosing', { month: '2027-02' })).remittances).toEqual({
    months: [{ month: '2027-02', amount: pesos(40_250), isSample: true }],
    isFirst: true,
  });
  await call('closeMonth', { month: '2027-02' });
  expect((await file('2027-01')).text).toContain('SOLO INFORMATIVO');
  expect(await remittances()).toMatchObject([
    { sourceNumber: '02/2027 (valores de ejemplo)', amount: pesos(40_250) },
  ]);
  expect(await owedInJournal()).toBe(pesos(40_250));
}, 120_000);

test("a remittance that bounces is owed to the insurer's present account", async () => {
  const { stage, call, remittances, owedInJournal } = office();
  const owner = { uid: (await addAdmin(stage)).uid, signedInAt: Date.now() / 1000 };
  await Customer.covered(stage);
  await stage.on('2027-02-01').call(owner, 'setInsurerAccount', ACCOUNT);
  await call('closeMonth', { month: '2027-01' });
  const payout = { payoutId: 'remittance-2027-01-1', revision: 0 };
  await call('markPayoutPaid', { ...payout, paidOn: stage.today, reference: '881' });
  const account = { ...ACCOUNT, holderName: 'Sucesora de Ejemplo' };
  await stage.call(owner, 'setInsurerAccount', account);
  await call('undoPayoutPayment', { ...payout, cause: 'returned' });
  expect(await remittances()).toMatchObject([{ status: 'due', account }]);
  expect(await owedInJournal()).toBe(pesos(40_250));
}, 120_000);
