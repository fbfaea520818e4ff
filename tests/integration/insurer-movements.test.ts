import { randomUUID } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { insureRelative } from '@cobijo/dev/stage/family';
import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { oldRow } from '@cobijo/domain/testing/import-rows';
import { closeMovements } from '@cobijo/functions/features/insurer/monthly-movements/close-movements';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { importInto } from '../support/import';
import { insurerFile } from '../support/insurer-files';
import { recordsIn } from '../support/records';
import { settleRefund } from '../support/requests';
import { privateStage } from '../support/stages';

const note = 'Según el extracto';

function office(stage = privateStage('2027-01-10')) {
  const file = (month, format?) => insurerFile(stage, 'insurerMovements', month, format);
  const act = (name, { uid }, input = {}) =>
    stage.call('system', name, { memberId: uid, note, ...input });
  return {
    stage,
    file,
    act,
    close: (month) => stage.call('system', 'closeMonth', { month }),
    buyer: (lastName, choice?) => Customer.covered(stage, { lastName }, choice),
    /** Each person's rows in their order, between the opening count and the total. */
    lines: async (month) => {
      const all = (await file(month)).rows.map((row) =>
        [
          row.Asegurado,
          row.Movimiento,
          row.Asegurado && row.Fecha,
          row.Causa,
          `${row['Con cobertura']}/${row.Suspendidos}`,
          row.Observación!.startsWith('Tardío') && 'tardío',
        ]
          .filter(Boolean)
          .join(', '),
      );
      const nameIn = (line) => line.split(',')[0];
      const people = all.slice(1, -1).sort((a, b) => nameIn(a).localeCompare(nameIn(b)));
      return [all[0], ...people, all.at(-1)];
    },
    erase: async (customer) => {
      const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
      await stage.call('system', 'eraseMember', { requestId });
    },
  };
}

test('a closed month stays as it was, and the next one corrects it', async () => {
  const { stage, file, act, close, buyer, lines } = office();
  const annual = { billing: 'annual' };
  const [died, mistaken] = [await buyer('Difunta', annual), await buyer('Errada', annual)];
  await insureRelative(died, { isTotallyDisabled: true });
  const moved = await Customer.declared(stage, { lastName: 'Fecha' });
  stage.on('2027-01-30');
  const cash = { planId: 'esencial', billing: 'monthly', amount: '49.000', paidOn: '2027-01-30' };
  const { paymentId } = await act('recordPayment', moved, { ...cash, requestId: randomUUID() });
  await act('endTerm', mistaken, { reason: 'death', day: '2027-01-25' });
  const declined = await buyer('Rechazada');

  const provisional = await file('2027-01');
  expect(provisional.fileName).toBe('movimientos-2027-01-provisorio.csv');
  expect(provisional.rows[0]!.Observación).toContain('PROVISORIO');
  stage.on('2027-02-01');
  await close('2027-01');
  expect(await lines('2027-01')).toEqual([
    'Asegurados al empezar el mes, 0/0',
    'Ana Difunta, Alta, 10/01/2027, Contratación, 1/0',
    'Ana Errada, Alta, 10/01/2027, Contratación, 1/0',
    'Ana Errada, Baja, 25/01/2027, Fallecimiento, -1/0',
    'Ana Fecha, Alta, 30/01/2027, Contratación, 1/0',
    'Ana Rechazada, Alta, 30/01/2027, Contratación, 1/0',
    'Mateo Difunta, Alta, 10/01/2027, Alta en el grupo familiar, 1/0',
    'Total, 4/0',
  ]);
  const january = [await file('2027-01'), await file('2027-01', 'xlsx')];
  expect(january[0]!.rows.slice(1)).toEqual(provisional.rows.slice(1));
  expect(await readSheet(Buffer.from(january[1]!.bytes))).toHaveLength(9);

  stage.on('2027-02-05');
  await act('endTerm', died, { reason: 'death', day: '2027-01-20' });
  await act('revokeEnding', mistaken, { reason: 'death' });
  await stage.call('system', 'correctPaymentDay', { paymentId, paidOn: '2027-01-28', note });
  await new SampleReview(declined).decide('decline', 'Por su diabetes');
  await importInto(stage, [oldRow(1, { fecha_cobro_cobijo_plus: '2026-12-20' })]);
  await act('correctProfile', moved, { ...moved.registration, lastName: 'Fechada' });
  const february = [
    'Asegurados al empezar el mes, 4/0',
    'Ana Difunta, Baja, 20/01/2027, Fallecimiento, -1/0, tardío',
    'Ana Errada, Anulación de baja, 25/01/2027, Fallecimiento, 1/0, tardío',
    'Ana Fechada, Anulación de alta, 30/01/2027, Contratación, -1/0, tardío',
    'Ana Fechada, Alta, 28/01/2027, Contratación, 1/0, tardío',
    'Ana Rechazada, Baja, 05/02/2027, Ingreso sin efecto, -1/0',
    'María José Muñoz, Alta, 05/02/2027, Traspaso del sistema anterior, 0/1',
    'Mateo Difunta, Baja, 20/01/2027, Baja del titular, -1/0, tardío',
    'Total, 2/1',
  ];
  expect(await lines('2027-02')).toEqual(february);
  stage.on('2027-03-01');
  await close('2027-02');
  expect(await lines('2027-02')).toEqual(february);
  expect((await stage.get(collections.movementMonths.doc('2027-02'))).totals).toMatchObject({
    opening: { covered: 4, suspended: 0 },
    closing: { covered: 2, suspended: 1 },
    lateRows: 5,
  });
  expect([await file('2027-01'), await file('2027-01', 'xlsx')]).toEqual(january);
  expect((await file('2027-02')).text + january[0]!.text).not.toMatch(/diabetes|incapa|discapa/i);

  await expect(file('2027-04')).rejects.toThrow('todavía no empezó');
  await expect(file('2026-12')).rejects.toThrow('anterior al primer cierre');
  await expect(file('2027-13')).rejects.toMatchObject({ code: 'not-found' });
  const audited = await recordsIn(stage, collections.audit, { action: 'movements-exported' });
  expect(audited.map(({ details }) => details)).toContainEqual({
    month: '2027-01',
    format: 'xlsx',
  });
}, 120_000);

test('an erasure takes the names from a closed month, and no movement from an open one', async () => {
  const { stage, file, act, close, buyer, lines, erase } = office();
  const leaver = await buyer('Borrada');
  await insureRelative(leaver);
  stage.on('2027-02-01');
  await close('2027-01');
  const before = (await file('2027-01')).rows;

  stage.on('2027-02-15');
  await act('endTerm', leaver, { reason: 'renunciation', day: stage.today });
  await erase(leaver);
  expect((await file('2027-01')).rows).toEqual(
    before.map((row) => (row.Póliza ? { ...row, Asegurado: 'Cuenta eliminada', CUIL: '' } : row)),
  );
  const february = [
    'Asegurados al empezar el mes, 2/0',
    'Cuenta eliminada, Baja, 15/02/2027, Renuncia, -1/0',
    'Cuenta eliminada, Baja, 15/02/2027, Baja del titular, -1/0',
    'Total, 0/0',
  ];
  expect(await lines('2027-02')).toEqual(february);
  stage.on('2027-03-01');
  await close('2027-02');
  expect(await lines('2027-02')).toEqual(february);
}, 120_000);

test('a closing that is cut short, run twice at once and met by an erasure counts everyone once', async () => {
  const { stage, act, buyer, erase } = office();
  const people = await Promise.all(['Uno', 'Dos', 'Tres', 'Cuatro'].map((name) => buyer(name)));
  people.sort((a, b) => (a.uid < b.uid ? -1 : 1));
  const [first, returning, , last] = people;
  stage.on('2027-01-12');
  for (const each of [first, returning, last]) {
    await act('endTerm', each, { reason: 'renunciation', day: stage.today });
    await settleRefund(stage, each!, 'waive');
  }
  await returning!.declare();
  await returning!.pay();

  stage.on('2027-02-01');
  const closed = { month: '2027-01' } as ClosedMonth;
  const run = (pages) => closeMovements(1).run(stage.context('system'), closed, () => pages-- > 0);
  expect(await run(1)).toBe(false);
  await Promise.all([erase(first), erase(last)]);
  expect(await Promise.all([run(Infinity), run(Infinity)])).toEqual([true, true]);
  expect((await stage.get(collections.movementMonths.doc('2027-01'))).totals).toMatchObject({
    closing: { covered: 2, suspended: 0 },
    rows: 8,
  });
  const saved = await recordsIn(stage, collections.movements);
  expect(saved.map(({ rows }) => [rows.length, rows[0]!.name === 'Cuenta eliminada'])).toEqual([
    [2, true],
    [3, false],
    [1, false],
    [2, true],
  ]);
}, 120_000);
