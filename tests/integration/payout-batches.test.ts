import { SAMPLE_CBU, SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer } from '@cobijo/dev/stage/customer';
import { fileBatch, giveRefundAccount, undoPayment } from '@cobijo/dev/stage/payouts';
import { addStaff } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { Debit } from '@cobijo/domain/billing/bank-statements/types';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { pesos } from '@cobijo/domain/shared/money';
import { openFile } from '@cobijo/domain/shared/tables/open-file';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { expect, test } from 'vitest';
import { findingsIn, markPaid, owedRefund, readPayout } from '../support/payouts';
import { recordsIn } from '../support/records';
import { lettersTo } from '../support/requests';
import { privateStage } from '../support/stages';
import { creditsOf } from '../support/statements';

const fileOf = async (stage: Stage, batchId: string, format: string) =>
  (await findDownload(stage.context('system'), fileRoutes.paymentFile(batchId, format))).bytes;

const matchOf = async (stage: Stage, debit: Debit) =>
  (await stage.call('system', 'matchDebits', { debits: [debit] }))[0]!;

test('a payout goes in one file, which loses its line once it is paid', async () => {
  const stage = privateStage();
  const [ana, beto] = [await owedRefund(stage), await owedRefund(stage)];
  const races = await Promise.allSettled([
    fileBatch(stage, [ana, beto]),
    fileBatch(stage, [ana, beto]),
  ]);
  expect(races.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const [{ id: batchId, code } = { id: '', code: '' }] = await recordsIn(
    stage,
    collections.payoutBatches,
  );
  expect(await stage.call('system', 'listPayoutsToFile')).toEqual([]);

  const { cuil } = await ana.customer.member();
  const workbook = await openFile(await fileOf(stage, batchId, 'xlsx'));
  expect(workbook.ok && workbook.value[0]).toMatchObject([
    { cells: ['Nombre', 'CUIT', 'CBU', 'Importe', 'Referencia'] },
    { cells: ['Ana Paz', cuil, SAMPLE_CBU, 49_000, `${code}001`] },
    { cells: { 4: `${code}002` } },
  ]);

  const mark = (...ids: string[]) =>
    stage.call('system', 'markPayoutsPaid', {
      paidOn: stage.today,
      payouts: ids.map((payoutId) => ({ payoutId })),
    });
  expect(await mark('missing', ana.id)).toEqual(['No encontramos ese pago.', null]);
  const lines = Buffer.from(await fileOf(stage, batchId, 'csv'))
    .toString()
    .trim()
    .split(/\r?\n/);
  expect(lines.slice(1)).toEqual([
    expect.stringMatching(new RegExp(`;${SAMPLE_CBU};49000,00;${code}002$`)),
  ]);

  await stage.call('system', 'releasePayoutBatch', { batchId });
  await expect(fileOf(stage, batchId, 'csv')).rejects.toThrow('ya no tiene pagos');
  expect(await mark(beto.id)).toEqual(['Indique el número de la transferencia']);
  expect(await stage.call('system', 'listPayoutsToFile')).toMatchObject([{ id: beto.id }]);
  expect(await findingsIn(stage)).toEqual([]);
});

test('a line that changed stops its file, and one that the bank rejects asks for an account', async () => {
  const stage = privateStage();
  const [ana, beto] = [await owedRefund(stage, 'cancellation'), await owedRefund(stage)];
  const { batchId } = await fileBatch(stage, [ana, beto]);
  await stage.services.db.doc(collections.payouts.doc(ana.id)).update({ isUnderReview: true });
  await expect(fileOf(stage, batchId, 'csv')).rejects.toThrow('Está en revisión. Quítelo del lote');
  await stage.call('system', 'releasePayoutBatch', { batchId, payoutId: ana.id });
  expect(
    String(await fileOf(stage, batchId, 'csv'))
      .trim()
      .split('\n'),
  ).toHaveLength(2);

  const rejection = { batchId, payoutId: beto.id, isAccountRejected: true };
  await stage.call('system', 'releasePayoutBatch', rejection);
  expect(await stage.call('system', 'listPayoutsToFile')).toEqual([]);
  const letters = await lettersTo(stage, beto.customer.email, /account-wanted/);
  expect(letters.at(-1)?.paragraphs.join(' ')).toMatch(
    /El banco no aceptó la cuenta.*una cuenta a nombre de Ana Paz/,
  );
  expect(await findingsIn(stage)).toEqual([]);
});

test('a debit pays a whole batch once, and not again the line that bounced', async () => {
  const stage = privateStage();
  const [ana, beto] = [await owedRefund(stage), await owedRefund(stage)];
  const { code } = await fileBatch(stage, [ana, beto]);
  stage.on('2027-02-03');
  const row = { day: '2027-02-01', amount: pesos(98_000), reference: '5501' };
  const [debit] = creditsOf(stage, { ...row, text: `PAGO PROVEEDORES ${code}` }) as [Debit];
  const { verdict, options } = await matchOf(stage, debit);
  expect(verdict).toBe('certain');
  const apply = () => stage.call('system', 'payFromDebit', { debit, key: options[0]!.key });
  await Promise.allSettled([apply(), apply()]);
  for (const { id } of [ana, beto])
    expect((await readPayout(stage, id)).payment).toEqual({
      paidOn: '2027-02-01',
      paidBy: 'company',
      reference: '5501',
    });
  expect(await recordsIn(stage, collections.audit, { action: 'payout-paid' })).toHaveLength(2);

  await undoPayment(stage, beto.id, 'returned');
  await giveRefundAccount(beto.customer, beto.id);
  await apply();
  expect((await readPayout(stage, beto.id)).status).toBe('due');
  const [reworded] = creditsOf(stage, { ...row, text: 'Débito por lote' }) as [Debit];
  expect((await matchOf(stage, reworded)).verdict).toBe('used');
  expect(await findingsIn(stage)).toEqual([]);
});

test('a debit with only the amount needs a person, and pays one of two equal payouts', async () => {
  const stage = privateStage();
  const [ana, beto] = [await owedRefund(stage), await owedRefund(stage)];
  const [debit] = creditsOf(stage, { text: 'TRANSFERENCIA' }) as [Debit];
  const { verdict, options } = await matchOf(stage, debit);
  const keyOf = ({ id }: { id: string }) =>
    options.find(({ payoutIds }) => payoutIds[0] === id)!.key;
  const apply = (key: string, isConfirmed = true) =>
    stage.call('system', 'payFromDebit', { debit, key, isConfirmed });
  expect(verdict).toBe('likely');
  await expect(apply(keyOf(ana), false)).rejects.toThrow('no es segura');
  await apply(keyOf(ana));
  await expect(apply(keyOf(beto))).rejects.toThrow('ya se usó');

  await undoPayment(stage, ana.id, 'mistake');
  await markPaid(stage, beto.id);
  await apply(keyOf(beto));
  expect(await readPayout(stage, beto.id)).toMatchObject({
    payment: { reference: '7001' },
    debitId: expect.any(String),
  });
  expect((await readPayout(stage, ana.id)).status).toBe('due');
});

test('whoever accepted a claim pays it only while nobody else may', async () => {
  const stage = privateStage('2027-01-05');
  const customer = await Customer.covered(stage, {}, { billing: 'annual' });
  const owner = await addStaff(stage.on('2027-06-10'), ['owner']);
  const claim = await SampleClaim.report(customer);
  await claim.accept(pesos(1000), owner);
  await claim.givePayee();
  await addStaff(stage, ['support']);
  const id = claim.payoutId();
  await markPaid(stage, id, {}, owner);
  await undoPayment(stage, id, 'mistake');

  const treasurer = await addStaff(stage, ['treasury']);
  await expect(markPaid(stage, id, {}, owner)).rejects.toThrow('Usted aprobó');
  await expect(fileBatch(stage, [{ id }], owner)).rejects.toThrow('Usted aprobó');
  expect(await stage.call(owner, 'listPayoutsToFile')).toEqual([]);
  await fileBatch(stage, [{ id }], treasurer);
  await markPaid(stage, id, {}, treasurer);
  expect((await claim.read()).status).toBe('paid');
  expect(await findingsIn(stage)).toEqual([]);
});
