import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin, addProducer } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { queries } from '@cobijo/domain/registry/queries';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { listEnrolments } from '@cobijo/functions/features/insurer/enrolments/list-enrolments';
import { toQuery } from '@cobijo/functions/platform/store';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { beforeAll, expect, test } from 'vitest';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const TODAY = '2027-04-15';
const stage = privateStage();
let admin, active;

const download = (scope, format, day = TODAY, caller = admin) =>
  findDownload(stage.on(day).context(caller), fileRoutes.enrolments(scope, format));
const csvRows = ({ bytes }) =>
  Papa.parse<string[]>(Buffer.from(bytes).toString(), { delimiter: ';', skipEmptyLines: true })
    .data;
const standings = (file) =>
  csvRows(file)
    .slice(1)
    .map((row) => `${row[2]} ${row[11]}`);

// No job runs, so every cached state still says `active`.
beforeAll(async () => {
  admin = await addAdmin(stage);
  await Customer.covered(stage.on('2027-02-13'), { lastName: 'Suspendida' });
  await Customer.covered(stage.on('2027-02-16'), { lastName: 'Último' });
  await Customer.covered(stage.on('2027-03-14'), { lastName: 'Gracia' });
  await Customer.covered(stage.on('2027-03-15'), { lastName: 'Vence' });
  active = await Customer.covered(
    stage.on('2027-04-01'),
    {
      firstName: 'José María',
      lastName: 'Muñoz',
      cuil: '27-99234569-7',
      birthDate: '1985-03-01',
      phone: '+54 9 11 5555 0123',
      country: 'Argentina',
      city: 'Añatuya',
      address: 'Güemes 12; "B"',
    },
    { planId: 'plus' },
  );
  const ended = await Customer.covered(stage, { lastName: 'Finalizada' });
  const ending = { memberId: ended.uid, reason: 'renunciation', day: '2027-04-10', note: 'Pidió' };
  await stage.on('2027-04-10').call('system', 'endTerm', ending);
  await Customer.register(stage, { lastName: 'Sinplan' });
}, 120_000);

test.each([
  [TODAY, ['Muñoz Activo', 'Vence Activo'], ['Gracia En gracia', 'Último En gracia']],
  ['2027-04-16', ['Muñoz Activo'], ['Gracia En gracia', 'Vence En gracia']],
])('on %s it goes by the date, and the counts agree with the file', async (day, paid, inGrace) => {
  expect(standings(await download('active', 'csv', day))).toEqual(paid);
  expect(standings(await download('covered', 'csv', day))).toEqual(
    [...paid, ...inGrace].sort(new Intl.Collator('es').compare),
  );
  const count = async (shape) =>
    (await toQuery(stage.services.db, shape).count().get()).data().count;
  expect(await count(queries.membersActiveOn(day))).toBe(paid.length);
  expect(await count(queries.membersInGraceOn(day))).toBe(inGrace.length);
});

test('Muñoz survives in the CSV: a BOM, semicolons, CRLF and no sep= line', async () => {
  const { bytes, fileName } = await download('active', 'csv');
  const lines = Buffer.from(bytes).toString().split('\r\n');
  expect(fileName).toBe('nomina-2027-04-15.csv');
  expect(lines.slice(0, 2)).toEqual([
    '\uFEFFCUIL;Nombre;Apellido;Correo electrónico;Ciudad;País;Domicilio;Teléfono;' +
      'Fecha de nacimiento;Plan;Fecha de cobro;Estado;Declaración jurada;Fecha de ingreso;' +
      'Póliza;Fecha de baja;Premio;Facturación',
    `27-99234569-7;José María;Muñoz;${active.email};Añatuya;Argentina;"Güemes 12; ""B""";` +
      '(+54) 9 11 5555 0123;01/03/1985;Salud Plus;01/05/2027;Activo;' +
      `${stage.services.siteUrl}/admin/users/${active.uid};01/04/2027;` +
      `${(await active.member()).terms[0].policyNumber};;115000,00;mensual`,
  ]);
});

test('the xlsx has the same cells, with real dates and links', async () => {
  const { bytes } = await download('covered', 'xlsx');
  const rows = await readSheet(Buffer.from(bytes));
  const asText = (cell) =>
    cell instanceof Date
      ? cell.toLocaleDateString('en-GB', { timeZone: 'UTC' })
      : typeof cell === 'number'
        ? cell.toFixed(2).replace('.', ',')
        : (cell ?? '');
  expect(rows.map((row) => row.map(asText))).toEqual(csvRows(await download('covered', 'csv')));
  expect(rows[2]?.[8]).toEqual(new Date('1985-03-01'));
  const parts = unzipSync(bytes);
  expect(strFromU8(parts['xl/worksheets/sheet1.xml']!)).toContain('ref="M3" r:id="linkM3"');
  expect(strFromU8(parts['xl/worksheets/_rels/sheet1.xml.rels']!)).toMatch(
    new RegExp(`Id="linkM3"[^>]*/admin/users/${active.uid}"`),
  );
});

test('no cell can run as a formula, even one of several lines', async () => {
  const world = privateStage(TODAY);
  const { uid } = await Customer.covered(world);
  // The forms refuse some of these, but a member brought from elsewhere never went through them.
  const cells = {
    firstName: '=1+1',
    lastName: '@SUM(A1)',
    email: '+ana@example.com',
    city: '-2+3',
    country: '\t=A1',
    address: '=1+1\nPiso 2; <b> & "c"',
  };
  await world.services.db.doc(collections.members.doc(uid)).update(cells);
  const file = (format) =>
    findDownload(world.context('system'), fileRoutes.enrolments('active', format));

  const [, row, ...rest] = csvRows(await file('csv'));
  expect(row?.slice(1, 7)).toEqual(Object.values(cells).map((cell) => `'${cell}`));
  expect(rest).toEqual([]);
  const { bytes } = await file('xlsx');
  const [, cellsRead] = await readSheet(Buffer.from(bytes), { trim: false });
  expect(cellsRead?.slice(1, 7)).toEqual(Object.values(cells));
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']!)).not.toMatch(/<f[ >]/);
});

test('with nobody covered, each file is its headings', async () => {
  expect(csvRows(await download('covered', 'csv', '2030-01-01'))).toHaveLength(1);
  const { bytes } = await download('covered', 'xlsx', '2030-01-01');
  expect(await readSheet(Buffer.from(bytes))).toHaveLength(1);
});

test("the old client's list loses nobody between pages, and refuses too many", async () => {
  const list = (limits) => listEnrolments(stage.on(TODAY).context(admin), 'covered', limits);
  expect(await list({ pageSize: 1, maxRows: 4 })).toHaveLength(4);
  await expect(list({ pageSize: 2, maxRows: 3 })).rejects.toThrow('Expórtelo desde su pantalla');
});

test('only an admin gets it, and each export is audited', async () => {
  for (const [caller, code] of [
    ['visitor', 'signed-out'],
    [active, 'forbidden'],
    [await addProducer(stage), 'forbidden'],
  ]) {
    await expect(download('active', 'csv', TODAY, caller)).rejects.toMatchObject({ code });
  }
  await expect(download('active', 'pdf')).rejects.toMatchObject({ code: 'not-found' });
  const other = await addAdmin(stage);
  await download('covered', 'xlsx', TODAY, other);
  expect(await recordsIn(stage, collections.audit, { actorId: other.uid })).toMatchObject([
    { action: 'enrolments-exported', details: { scope: 'covered', format: 'xlsx', enrolled: 4 } },
  ]);
});
