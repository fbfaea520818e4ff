import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { accountsOf, amountOf, MEASURES } from '@cobijo/domain/billing/accounting/measures';
import { addBalances } from '@cobijo/domain/billing/journal/accounts';
import { balancesOf } from '@cobijo/domain/billing/journal/entry';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import { describe, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

describe('a month with a sale, a claim and a transfer that is approved after its closing', async () => {
  const stage = privateStage('2027-01-10');
  const treasurer = await addStaff(stage, ['treasury']);
  const producer = await addProducer(stage);
  const ana = await Customer.covered(stage, {
    firstName: 'Ana',
    lastName: 'Quiroga',
    producerDni: producer.dni,
  });
  const leaver = await Customer.covered(
    stage,
    { firstName: 'Luis', lastName: 'Borrado', producerDni: producer.dni },
    { planId: 'plus' },
  );
  const claim = await SampleClaim.report(ana, { benefit: 'fracture', eventOn: stage.today });
  await claim.accept();
  await claim.pay();
  const slow = await Customer.declared(stage);
  const unreviewed = await slow.report(await slow.order());

  const download = (month: string, format: string) =>
    findDownload(stage.context(treasurer), fileRoutes.journal(month, format));
  const rowsOf = async (month: string) =>
    Buffer.from((await download(month, 'csv')).bytes)
      .toString()
      .trim()
      .split('\r\n');
  const waiting = async () => {
    await runNamedJob(stage.context('system'), 'closing');
    return recordsIn(stage, collections.work, { kind: 'closing' });
  };

  test('is treasury’s work from its end until it is closed, and its file says so', async () => {
    stage.on('2027-01-31');
    expect(await waiting()).toEqual([]);
    stage.on('2027-02-01');
    expect(await waiting()).toMatchObject([
      {
        audience: 'money.manage',
        subject: 'Cierre de enero de 2027',
        dueOn: '2027-02-15',
        place: '/admin/contabilidad?mes=2027-01',
      },
    ]);
    expect((await download('2027-01', 'csv')).fileName).toBe('libro-diario-2027-01-provisorio.csv');

    await stage.call(treasurer, 'closeMonth', { month: '2027-01' });

    expect(await recordsIn(stage, collections.work, { kind: 'closing' })).toEqual([]);
    expect(await waiting()).toEqual([]);
    expect((await download('2027-01', 'xlsx')).fileName).toBe('libro-diario-2027-01.xlsx');
  });

  test('has every figure equal to the entries that it opens', async () => {
    const { totals } = await stage.get(collections.closedMonths.doc('2027-01'));
    const groups = [
      [null, totals.accounts],
      [{ method: 'transfer' }, totals.byMethod.transfer],
      [{ planId: 'plus' }, totals.byPlan.plus],
      [{ producerId: producer.uid }, totals.bySale.producer],
    ] as const;
    for (const [group, balances] of groups) {
      expect(amountOf('takings', balances)).toBeGreaterThan(0);
      for (const measure of MEASURES) {
        const entries = await list(
          stage.services,
          queries.entriesBehind('2027-01', accountsOf(measure), group),
          50,
        );
        expect(amountOf(measure, addBalances(...entries.map(balancesOf))), measure).toBe(
          amountOf(measure, balances),
        );
      }
    }
  });

  test('exports balanced lines, and a claim that leads to nobody', async () => {
    const rows = await rowsOf('2027-01');
    const cellsOf = (text: string) => rows.find((row) => row.includes(text))!.split(';');
    expect(cellsOf('Ana Quiroga').slice(3, 7)).toEqual(['Premio cobrado', 'Banco', '49000,00', '']);
    const [debit, credit] = rows.at(-1)!.split(';').slice(5, 7);
    expect([Number.parseInt(debit!) > 164_000, credit]).toEqual([true, debit]);
    const ofClaim = rows.filter((row) => row.includes('Siniestro pagado'));
    expect(ofClaim).toHaveLength(2);
    expect(ofClaim.join()).not.toMatch(
      new RegExp(`Quiroga|${ana.uid}|ractur|Esencial|${producer.lastName}`),
    );
    await expect(download('2027-13', 'csv')).rejects.toMatchObject({ code: 'not-found' });
    await expect(download('2027-01', 'pdf')).rejects.toMatchObject({ code: 'not-found' });
  });

  const routes = (format: string) =>
    [fileRoutes.journal, fileRoutes.insurerMovements, fileRoutes.insurerSettlement].map((route) =>
      route('2027-01', format),
    );
  const filesAt = async (paths: string[]) => {
    const files = [];
    for (const path of paths) files.push(await findDownload(stage.context(treasurer), path));
    return files;
  };
  const figures = () =>
    Promise.all([
      stage.get(collections.closedMonths.doc('2027-01')),
      recordsIn(stage, collections.producerTotals, { month: '2027-01' }),
      stage.get(collections.producerStatements(producer.uid).doc('2027-01')),
    ]);

  test('stays the same after a late payment, new names, prices and rates, and a portfolio move', async () => {
    const snapshot = async () => [
      await filesAt([...routes('csv'), ...routes('xlsx')]),
      await figures(),
    ];
    const before = await snapshot();
    await review(stage.on('2027-02-03'), unreviewed, 'aprobada');
    const [producerId, note] = [producer.uid, 'Lo pidió por teléfono'];
    const renamed = { ...ana.registration, memberId: ana.uid, lastName: 'Nueva', note };
    await stage.call('system', 'correctProfile', renamed);
    const { firstName, broker } = producer;
    const details = { firstName, broker, lastName: 'Otro', phone: ana.registration.phone };
    await stage.call(producer, 'saveProducerDetails', details);
    await stage.call('system', 'setCommissionRate', { producerId, rate: '20' });
    const prices = { esencial: '45000', plus: '120000', senior: '200000' };
    await stage.call('system', 'setPrices', { from: stage.today, ...prices });
    const producerDni = (await addProducer(stage)).dni;
    await stage.call('system', 'movePortfolio', { producerId, producerDni, note });

    expect(await snapshot()).toEqual(before);
    const late = (await rowsOf('2027-02')).filter((row) => row.includes('Premio cobrado'));
    expect(late).toEqual(Array(2).fill(expect.stringMatching(/^2027-02;.*;2027-01$/)));
    expect(await list(stage.services, queries.lateEntriesOf('2027-02'), 5)).toHaveLength(1);
  });

  test('loses to an erasure only what names that member', async () => {
    const rows = async () =>
      (await filesAt(routes('csv'))).map(({ bytes }) =>
        Buffer.from(bytes).toString().split('\r\n'),
      );
    const [[journal, movements, settlement], frozen] = [await rows(), await figures()];
    stage.on('2028-09-01');
    const { id: requestId } = await leaver.call('makeRequest', { kind: 'deletion' });
    await stage.call('system', 'eraseMember', { requestId });

    const after = await rows();
    expect(after.flat().join()).not.toContain('Borrado');
    expect(after[0]).toEqual(
      journal!.map((row) => row.replace('Luis Borrado', 'Cuenta eliminada')),
    );
    expect(after[1]).toEqual(
      movements!.map((row) =>
        row.includes('Borrado') ? expect.stringContaining('Cuenta eliminada') : row,
      ),
    );
    expect([after[2], await figures()]).toEqual([settlement, frozen]);
  });
});
