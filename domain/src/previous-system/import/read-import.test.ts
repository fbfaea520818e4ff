import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readImport } from './read-import';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from './read-table';
import { answerWith, oldCuil, oldRow, oldTransfer, type OldRow } from '../../testing/import-rows';
import { sheetOf, workbookOf } from '../../testing/workbooks';

type File = string | Uint8Array;

const today = '2027-01-31';
const CHARGE = 'fecha_cobro_cobijo_plus';
const PLAN = 'nombre_plan_cobijo_plus';
const ROWS = [oldRow(1), oldRow(2, { last_Name: 'D’Angelo', dob: '1958-11-23' })];
const csv = (rows = ROWS, delimiter = ',') => Papa.unparse(rows, { delimiter, newline: '\n' });
const bytesOf = (file: File) => (typeof file === 'string' ? Buffer.from(file) : file);

async function read(file: File, options = {}) {
  const reading = await readImport(bytesOf(file), { today, ...options });
  if (!reading.ok) throw new Error(reading.error);
  return reading.value;
}
const membersIn = async (file: File, options = {}) =>
  (await read(file, options)).rows.map(({ member }) => member);
const rowWith = async (fields: OldRow, options = {}) =>
  (await read(answerWith([oldRow(1, fields)]), options)).rows[0];
const withPending = (transfers: OldRow[], fields: OldRow = {}) =>
  rowWith(fields, { pending: answerWith(transfers) });

it('reads every field of the old export', async () => {
  const optional = { dni_productor: '99.000.777', facturacion: 'Semestral', gender: 'Female' };
  expect((await rowWith({ ...optional, fecha_ingreso: '2025-04-03' }))?.member).toEqual({
    email: 'anterior-1@example.com',
    firstName: 'María José',
    lastName: 'Muñoz',
    cuil: oldCuil(1),
    birthDate: '1985-03-01',
    gender: 'Female',
    phone: '+541155550123',
    country: 'Argentina',
    city: 'Córdoba',
    address: 'Calle de Ejemplo 1, 2° B',
    producerDni: '99000777',
    planId: 'esencial',
    billing: 'semiannual',
    chargeDate: '2027-02-20',
    enteredOn: '2025-04-03',
    isUnpaid: false,
    declarationLink: 'https://anterior.example.com/declaraciones/1.pdf',
    transfers: [],
  });
});

describe('a resaved file', () => {
  const [header = '', ...lines] = csv().split('\n');
  const table = [Object.keys(oldRow(1)), ...ROWS.map((row) => Object.values(row).map(String))];
  const asCell = (value: string, at: number) =>
    at === 0 && /^\d+$/.test(value)
      ? Number(value)
      : /^19\d\d-/.test(value)
        ? { value: new Date(value), type: Date, format: 'dd/mm/yyyy' }
        : value;
  const headings =
    'C.U.I.L,NOMBRE,Apellidos,E-mail,Ubicación,Dirección,Teléfono,Fecha de Nacimiento,Plan,Fecha de cobro,Declaración jurada';

  it.each([
    ['commas', () => csv()],
    ['semicolons, CRLF and a BOM', () => `\uFEFF${csv(ROWS, ';').replaceAll('\n', '\r\n')}`],
    ['UTF-16 with tabs', () => Buffer.from(`\uFEFF${csv(ROWS, '\t')}`, 'utf16le')],
    ['Windows-1252', () => Buffer.from(csv().replace('’', '\x92'), 'latin1')],
    ['accents as letters of their own', () => csv().normalize('NFD')],
    ['titles and a total', () => `sep=,\nNómina\n\n${csv()}\n,,\nTotal,2`],
    ['a total that adds up the CUILs', () => `${csv()}\nTotal,,48983580284`],
    ['a header on every page', () => [header, lines[0], header, lines[1]].join('\n')],
    ['human headings', () => [headings, ...lines].join('\n')],
    ['a bare JSON list', () => JSON.stringify(ROWS, null, 2)],
    ['JSON from a browser’s storage', () => JSON.stringify(JSON.stringify({ data: ROWS }))],
    ['a workbook', () => writeWorkbook(table.map((row) => row.map(asCell))).toBuffer()],
    ['a binary workbook', () => workbookOf(sheetOf(table), 'biff8')],
    ['a web page', () => workbookOf(sheetOf(table), 'html')],
    ['a space after each comma', () => csv(ROWS, ', ')],
  ])('gives the same members: %s', async (_, make) => {
    expect(await membersIn(await make())).toEqual(await membersIn(answerWith(ROWS)));
  });

  it.each([
    ['', /vacío/],
    [header, /ningún titular/],
    [lines.join('\n'), /No encontramos el encabezado/],
    [csv().replace('dob', 'token'), /Faltan columnas: Fecha de nacimiento \(dob\)/],
    [csv().replace('declaracion_jurada', 'EMAIL'), /«email» y «EMAIL» dan el mismo dato/],
    ['{"data":[{"cuil":', /JSON válido/],
    ['{"response":"fail"}', /no trae una lista/],
    ['%PDF-1.7', /PDF/],
    ['<html><p>Hola</p></html>', /página web/],
    [workbookOf(sheetOf(table), 'biff8').subarray(0, 700), /dañado/],
    [Buffer.from('504b0304ff', 'hex'), /dañado/],
    [Buffer.alloc(MAX_IMPORT_BYTES + 1), /30 MB/],
    [header + '\na,b,c'.repeat(MAX_IMPORT_ROWS + 1), /25\.000 filas/],
  ])('names the cause when it cannot be used (%#)', async (file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});

describe('dates', () => {
  it('counts from 1904 where the workbook does, though the cell has no format', async () => {
    const row = oldRow(1, { dob: 29_665 });
    const file = workbookOf(sheetOf([Object.keys(row), Object.values(row)]), 'xlsx', true);
    expect(await membersIn(file)).toMatchObject([{ birthDate: '1985-03-21' }]);
  });

  it.each([
    ['2027-03-01T02:59:59.999Z', '2027-02-28'],
    ['2027-03-01T03:00:00.000Z', '2027-03-01'],
    ['2027-03-01 01:00:00+00', '2027-02-28'],
    ['Sun Feb 28 2027 23:30:00 GMT-0300 (hora estándar de Argentina)', '2027-02-28'],
    ['Mon Mar 01 2027 02:30:00 GMT+0100 (Central European Standard Time)', '2027-02-28'],
    ['Mon, 01 Mar 2027 01:30:00 GMT', '2027-02-28'],
    [Date.UTC(2027, 2, 1, 1), '2027-02-28'],
    ['2027-03-01 01:30:00', '2027-03-01'],
    ['2027-03-01', '2027-03-01'],
    ['1/3/27', '2027-03-01'],
    ['1 de marzo de 2027', '2027-03-01'],
    [46447.6, '2027-03-01'],
  ])('takes the charge date %s for %s', async (cell, day) => {
    expect((await rowWith({ [CHARGE]: cell }))?.member?.chargeDate).toBe(day);
  });

  it.each([
    '1985-03-01T00:00:00.000Z',
    'Thu Feb 28 1985 21:00:00 GMT-0300',
    '01/03/85',
    '19850301',
    31107,
  ])('does not move the birth date %s', async (dob) => {
    expect((await rowWith({ dob }))?.member?.birthDate).toBe('1985-03-01');
  });

  it('says which day it takes when the file does not settle it', async () => {
    const midnight = await rowWith({ [CHARGE]: '2027-02-21T00:00:00Z' });
    expect(midnight?.warnings.join()).toMatch(/todavía es el 20\/02\/2027/);
    const warningsOf = async (...dates: string[]) =>
      (await read(csv(dates.map((dob, at) => oldRow(at, { dob }))))).warnings.join();
    expect(await warningsOf('03/04/1985')).toMatch(/«03\/04\/1985» \(línea 2\).*día\/mes/);
    expect(await warningsOf('03/04/1985', '25/04/1985')).not.toMatch(/día\/mes/);
    expect(await warningsOf('1985-03-04', '25/04/1985')).toMatch(/invertido.*«1985-03-04»/);
    expect(await warningsOf('1985-03-04', '1985-03-14', '25/04/1985')).not.toMatch(/invertido/);
  });

  it('does not guess once a date has the month first', async () => {
    const file = csv(['3/4/1985', '4/25/1985', '1985-04-03'].map((dob, at) => oldRow(at, { dob })));
    const births = async (dayOrder?: string) =>
      (await membersIn(file, { dayOrder })).map((member) => member?.birthDate);
    expect(await births()).toEqual([undefined, undefined, '1985-04-03']);
    expect((await read(file)).rows[0]?.problems[0]).toMatch(/«4\/25\/1985» \(línea 3\).*--dates/);
    expect(await births('month-first')).toEqual(['1985-03-04', '1985-04-25', '1985-04-03']);
    expect(await births('day-first')).toEqual(['1985-04-03', undefined, '1985-04-03']);
  });
});

describe('a row', () => {
  it.each(['0', 0, '', 'null', 'undefined', null])('takes %j for nothing', async (nothing) => {
    const fields = ['cuil', PLAN, CHARGE, 'dni_productor', 'declaracion_jurada', 'facturacion'];
    const row = await rowWith(Object.fromEntries(fields.map((key) => [key, nothing])));
    expect(row?.member).toMatchObject({ cuil: '', planId: null, chargeDate: '', producerDni: '' });
  });

  it.each([
    [{ email: 'sin-arroba' }, /^Correo «sin-arroba»: Escriba un correo válido/],
    [{ cuil: '20-99000001-0' }, /^CUIL .*dígito cambiado/],
    [{ cuil: '2,099E+10' }, /redondeó/],
    [{ last_Name: 'GarcÃ\u00ada' }, /acentos dañados/],
    [{ last_Name: 'Garc’a' }, /acentos dañados/],
    [{ first_name: '\u001b[2JAna' }, /^Nombre «\[2JAna»/],
    [{ dob: '0' }, /^Fecha de nacimiento «0»: .*obligatorio/],
    [{ dob: '31/02/1985' }, /No es una fecha válida/],
    [{ [PLAN]: 'Salud Oro' }, /No es ninguno de Salud Esencial/],
    [{ [PLAN]: '0' }, /^Plan «0»: Tiene fecha de cobro/],
    [{ [CHARGE]: 'null' }, /Tiene un plan, y falta/],
    [{ [CHARGE]: 'Invalid Date' }, /No es una fecha válida/],
    [{ [CHARGE]: '2072-02-20' }, /revise el año/],
    [{ [CHARGE]: '1970-01-01T00:00:00.000Z' }, /revise el año/],
    [{ facturacion: 'test' }, /Duración del plan no válida/],
    [{ fecha_ingreso: '2027-02-01' }, /futura/],
    [{ fecha_ingreso: '2027-01-20', [CHARGE]: '2027-01-10' }, /posterior a la fecha de cobro/],
    [{ status_cobijo_plus: 'baja' }, /Use 1 si está pago/],
    [{ Vínculo: 'Hijo o hija' }, /familiar/],
  ])('with %j is refused with its cause', async (fields, cause) => {
    expect(await rowWith(fields)).toMatchObject({
      member: null,
      problems: [expect.stringMatching(cause)],
    });
  });

  it.each([
    [{ cuil: '0' }, /antes de su próximo pago/],
    [{ user_registration_input_phone_number: '5555' }, /queda vacío/],
    [{ user_registration_geolocation: '[object Object]' }, /no se usa/],
    [{ declaracion_jurada: 0 }, /Puede pedírsela/],
    [{ [CHARGE]: '2027-11-20' }, /lejana para un plan mensual/],
    [{ status_cobijo_plus: '0' }, /sin cobertura/],
  ])('with %j comes in with a warning', async (fields, warning) => {
    expect(await rowWith(fields)).toMatchObject({
      problems: [],
      warnings: [expect.stringMatching(warning)],
    });
  });

  it.each([`${oldCuil(1)}.0`, `="${oldCuil(1)}"`, Number(oldCuil(1)).toExponential(10)])(
    'keeps the CUIL %s',
    async (cuil) => expect((await rowWith({ cuil }))?.member?.cuil).toBe(oldCuil(1)),
  );

  it('is told by its line, and stops no other', async () => {
    const rows = [oldRow(1, { user_registration_input_address: 'Dos\nlíneas' }), oldRow(2)];
    const shifted = Object.values(oldRow(3, { user_registration_geolocation: '' })).join();
    const { rows: found } = await read(`Título\n${csv(rows)}\n${shifted}`);
    expect(found.map(({ place, problems }) => `${place} ${problems.join()}`)).toEqual([
      'línea 3 ',
      'línea 5 ',
      expect.stringMatching(/^línea 6 Tiene más celdas/),
    ]);
  });

  it('counts once when repeated, and not at all when another contradicts it', async () => {
    const { rows } = await read(
      csv([
        oldRow(1),
        oldRow(1, { email: 'ANTERIOR-1@example.com' }),
        oldRow(2),
        oldRow(2, { [CHARGE]: '2027-03-01' }),
        oldRow(3),
        oldRow(4, { cuil: oldCuil(3) }),
      ]),
    );
    expect(rows.map(({ member }) => !!member)).toEqual([true, false, false, false, false]);
    expect(rows[4]?.problems).toEqual(['El CUIL se repite con otros datos en línea 6. Deje uno.']);
  });
});

describe('the pending list', () => {
  it('is asked for when it is missing, and may be empty', async () => {
    expect((await read(csv())).warnings.join()).toMatch(/Falta --pending/);
    expect((await read(csv(), { pending: answerWith([]) })).warnings.join()).not.toMatch(/pending/);
  });

  it('leaves a row unpaid, with each of its transfers once', async () => {
    const again = oldTransfer(1, { user_email: ' Anterior-1@example.com', monto: '$ 49.000,00' });
    expect((await withPending([oldTransfer(1), again]))?.member).toMatchObject({
      isUnpaid: true,
      transfers: [{ bankReference: '778812', amount: 4_900_000, paidOn: '2027-01-21' }],
    });
  });

  it('goes by the latest verdict', async () => {
    const rejected = oldTransfer(1, { status: 'rechazada' });
    const approved = oldTransfer(1, { status: 'Aprobada', fecha_pago: '2027-01-22' });
    const isUnpaid = async (...given: [OldRow[], OldRow?]) =>
      (await withPending(...given))?.member?.isUnpaid;
    expect(await isUnpaid([rejected])).toBe(true);
    expect(await isUnpaid([approved, rejected])).toBe(false);
    expect(await isUnpaid([rejected], { status_cobijo_plus: '1' })).toBe(false);
  });

  it('never lets a transfer that it cannot read turn into cover', async () => {
    expect(await withPending([oldTransfer(1, { monto: '49,000' })])).toMatchObject({
      member: null,
      problems: [expect.stringMatching(/^Pendientes, registro 1: Monto «49,000»/)],
    });
    await expect(withPending([oldTransfer(1, { user_email: 'null' })])).rejects.toThrow(
      /^Pendientes: registro 1: El correo «null»/,
    );
  });

  it('tells of a transfer whose payer is not in the export', async () => {
    const { rows } = await read(csv(), { pending: answerWith([oldTransfer(9)]) });
    expect(rows[2]).toMatchObject({ place: 'pendientes, registro 1', member: null });
  });
});
