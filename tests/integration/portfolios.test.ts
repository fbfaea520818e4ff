import { Customer, review } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { fallingOverdueSoon } from '@cobijo/domain/producers/client-standing';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { CLIENTS_PER_CALL } from '@cobijo/functions/features/producers/move-portfolio';
import { list } from '@cobijo/functions/platform/store';
import { beforeEach, expect, test } from 'vitest';
import { copyClient } from '../support/copy-client';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage();
const note = 'Se retira de la actividad';

beforeEach(() => {
  stage.on('2027-01-31');
});

const linesOf = async ({ uid }) =>
  (await recordsIn(stage, collections.commissions(uid)))
    .map(({ paidOn, commission }) => `${paidOn} ${commission / 100}`)
    .sort();

async function csvAt(caller, path: string) {
  const { bytes } = await findDownload(stage.context(caller), path);
  return new TextDecoder().decode(bytes).trim().split('\r\n');
}

test('a payment earns as things stood on its day, and a reversal takes back just that', async () => {
  const [admin, first, second] = await Promise.all([
    addAdmin(stage),
    addProducer(stage, { commissionRate: 1250 }),
    addProducer(stage, { commissionRate: 500 }),
  ]);
  const customer = await Customer.covered(stage, { producerDni: first.dni });
  stage.on('2027-02-20');
  const transferId = await customer.report(await customer.order());

  stage.on('2027-02-22');
  await stage.call('system', 'setCommissionRate', { producerId: first.uid, rate: '20' });
  await stage.call('system', 'changeProducer', {
    memberId: customer.uid,
    producerDni: second.dni,
    note,
  });
  await review(stage, transferId, 'aprobada');
  await customer.pay();
  stage.on('2027-03-02');
  await review(stage, transferId, 'rechazada');
  await stage.call('system', 'suspendProducer', { producerId: second.uid, revision: 1, note });
  await customer.pay();

  // An approval that is undone comes off its own day, while that month is open.
  expect(await linesOf(first)).toEqual(['2027-01-31 6125', '2027-02-20 -6125', '2027-02-20 6125']);
  expect(await linesOf(second)).toEqual(['2027-02-22 2450', '2027-03-02 0']);
  expect(await csvAt(first, fileRoutes.commissions(first.uid, '2027-02'))).toEqual([
    'Fecha;Asegurado;Plan;Movimiento;Cobrado;Porcentaje;Comisión',
    '20/02/2027;Ana Paz;Salud Esencial, mensual;Cobro;49000,00;12,5;6125,00',
    '20/02/2027;Ana Paz;Salud Esencial, mensual;Reversión;-49000,00;12,5;-6125,00',
    'Total;;;;0,00;;0,00',
  ]);
  const summary = await csvAt(admin, fileRoutes.commissionSummary('2027-02'));
  expect(summary.find((line) => line.includes(second.dni))).toMatch(/Suspendido;49000,00;2450,00$/);
  expect(summary.at(-1)).toBe('Total;;;;;49000,00;2450,00');
});

test('the overdue lists and the export go by the day, with no job run', async () => {
  const producer = await addProducer(stage);
  const { uid, dni: producerDni } = producer;
  await Customer.covered(stage, { producerDni });
  await Customer.register(stage, { producerDni, firstName: '-Beto' });
  const sizesOn = async (day: string) => [
    (await list(stage.services, queries.insuredFallingOverdue(uid, fallingOverdueSoon(day)), 9))
      .length,
    (await list(stage.services, queries.insuredOverdueOn(uid, day), 9)).length,
  ];
  const days = ['2027-02-20', '2027-02-28', '2027-03-01', '2027-05-30', '2027-05-31'];
  expect(await Promise.all(days.map(sizesOn))).toEqual([
    [0, 0],
    [1, 0],
    [0, 1],
    [0, 1],
    [0, 0],
  ]);

  stage.on('2027-04-10');
  expect((await csvAt(producer, fileRoutes.portfolio(uid))).slice(1)).toEqual([
    expect.stringMatching(/^"'-Beto Paz";;\d{8};;;Registrado, sin pagar;/),
    expect.stringMatching(/^Ana Paz;Salud Esencial, mensual;\d{8};P-\d+;28\/02\/2027;Suspendido;/),
  ]);
});

test('a portfolio moves in steps that can be resumed, and its commissions stay', async () => {
  const [from, to] = await Promise.all([addProducer(stage), addProducer(stage)]);
  const customer = await Customer.covered(stage, { producerDni: from.dni });
  const total = CLIENTS_PER_CALL + 3;
  await copyClient(stage, await customer.member(), total - 1);
  const move = (source, producerDni: string) =>
    stage.call('system', 'movePortfolio', { producerId: source.uid, producerDni, note });
  const sizes = () =>
    Promise.all(
      [from, to].map(async ({ uid }) => (await recordsIn(stage, collections.insured(uid))).length),
    );
  const progress = async () => (await stage.get(collections.producers.doc(from.uid))).move;

  await expect(move(from, from.dni)).rejects.toThrow('distinto del actual');
  expect(await move(from, to.dni)).toEqual({ remaining: 3 });
  expect(await sizes()).toEqual([3, CLIENTS_PER_CALL]);
  expect(await progress()).toMatchObject({ toDni: to.dni, total });
  await expect(move(to, from.dni)).rejects.toThrow('traspaso sin terminar');

  await Promise.all([move(from, to.dni), move(from, to.dni)]);
  expect(await move(from, to.dni)).toEqual({ remaining: 0 });
  expect(await sizes()).toEqual([0, total]);
  expect(await progress()).toBeNull();
  expect(await customer.member()).toMatchObject({ producer: { id: to.uid, email: to.email } });
  expect([await linesOf(from), await linesOf(to)]).toEqual([['2027-01-31 4900'], []]);
  const audited = (fields) => recordsIn(stage, collections.audit, fields);
  expect(await audited({ 'details.previousProducerId': from.uid })).toHaveLength(total);
  expect(await audited({ action: 'portfolio-moved' })).toHaveLength(1);
});
