import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer, addStaff, type Login } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import Papa from 'papaparse';
import { beforeAll, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const TODAY = '2027-04-10';
const stage = privateStage();
let producerId: string;
let treasurer: Login;

beforeAll(async () => {
  const producer = await addProducer(stage.on('2027-01-31'));
  producerId = producer.uid;
  treasurer = await addStaff(stage, ['treasury']);
  const paidOn = (day: string, lastName: string, more = {}) =>
    Customer.covered(stage.on(day), {
      firstName: 'Ana',
      lastName,
      producerDni: producer.dni,
      ...more,
    });
  await paidOn('2027-01-31', 'Suspendida', { email: '=suma@example.com', phone: '11 5555-0123' });
  const leaving = await paidOn('2027-03-01', 'Saliente');
  await paidOn('2027-03-09', 'Atrasada');
  await paidOn('2027-03-10', 'Puntual');
  stage.on('2027-04-09');
  await leaving.call('makeRequest', { kind: 'cancellation' });
  // The last job ran yesterday, when Atrasada was still up to date.
  await runNamedJob(stage.context('system'), 'reminders');
  stage.on(TODAY);
});

async function exported(filters: Partial<OperationInput<'exportMembers'>>) {
  const { csv } = await stage.call(treasurer, 'exportMembers', {
    search: '',
    isOwing: false,
    ...filters,
  });
  expect(csv.startsWith('\uFEFF')).toBe(true);
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
}

const surnames = async (filters) => (await exported(filters)).map((row) => row.Apellido);

test('staff see the arrears that the producer sees, and nobody who has cancelled', async () => {
  const owing = await list(stage.services, queries.members({ owingOn: TODAY }), 10);
  expect(owing.map(({ lastName }) => lastName)).toEqual(['Suspendida', 'Atrasada']);
  const producers = await list(stage.services, queries.insuredOverdueOn(producerId, TODAY), 10);
  expect(owing.map(({ id }) => id)).toEqual(producers.map(({ id }) => id));

  const week = queries.membersFallingDue({ from: TODAY, through: '2027-04-17' });
  expect(await list(stage.services, week, 10)).toMatchObject([{ lastName: 'Puntual' }]);
});

test('an export has the debt of today, and keeps typed text from running as a formula', async () => {
  expect(await exported({ isOwing: true })).toMatchObject([
    {
      Apellido: 'Atrasada',
      Deuda: '49000,00',
      Vencimiento: '09/04/2027',
      'Cubierto hasta': '09/05/2027',
    },
    {
      Apellido: 'Suspendida',
      'Correo electrónico': "'=suma@example.com",
      Teléfono: '(+54) 11 5555 0123',
      Deuda: '98000,00',
      'Cuotas adeudadas': '2',
      'Cubierto hasta': '30/03/2027',
      'Puede pagar hasta': '30/05/2027',
    },
  ]);
  expect(await exported({ search: 'saliente' })).toMatchObject([{ Deuda: '0,00' }]);
});

test('an export follows every filter, and is audited without the text searched for', async () => {
  expect(await surnames({})).toEqual(['Atrasada', 'Puntual', 'Saliente', 'Suspendida']);
  expect(await surnames({ producerId: null })).toEqual([]);
  expect(await surnames({ planId: 'plus' })).toEqual([]);
  expect(await surnames({ isOwing: true, search: 'ana s' })).toEqual(['Suspendida']);
  const all = { isOwing: true, state: 'suspended', planId: 'esencial', producerId } as const;
  expect(await surnames({ ...all, search: 'suspendida' })).toEqual(['Suspendida']);

  const entries = await recordsIn(stage, collections.audit, { action: 'members-exported' });
  expect(entries.map(({ details }) => details)).toContainEqual({
    ...all,
    count: 1,
    isByProducer: true,
    isSearch: true,
  });
});

test('those about to fall due are exported too', async () => {
  expect(await exported({ isFallingDue: true })).toMatchObject([
    { Apellido: 'Puntual', Vencimiento: '10/04/2027' },
  ]);
  await expect(exported({ isFallingDue: true, search: 'ana' })).rejects.toThrow('otros filtros');
});

test('an export of transfers follows the tab and the search', async () => {
  async function transfers(search: string, isReviewed: boolean) {
    const { csv } = await stage.call(treasurer, 'exportTransfers', { search, isReviewed });
    return Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  }
  expect(await transfers('', false)).toEqual([]);
  expect(await transfers('', true)).toHaveLength(4);
  expect(await transfers('suspendida', true)).toMatchObject([
    {
      Titular: 'Ana Suspendida',
      'Correo electrónico': "'=suma@example.com",
      Importe: '49000,00',
      'Fecha de pago': '31/01/2027',
      Estado: 'Aprobada',
    },
  ]);
  expect(await recordsIn(stage, collections.audit, { action: 'transfers-exported' })).toHaveLength(
    3,
  );
});
