// Files that could pass for good ones while giving a wrong date, amount or payer.
import { describe, expect, it } from 'vitest';
import { sheetOf, workbookOf } from '@cobijo/domain/testing/workbooks';
import { readingOf, summaryOf } from './readings';

const A = 'ANA PAZ 27992345697';
const T = 'TOMAS MUÑOZ 20991234587';
const ANA = `2026-11-16 4900000 ${A}`;
const PLAIN = 'Fecha;Concepto;Importe';
const SPLIT = 'Fecha;Concepto;Débito;Crédito;Saldo';
const ANAS = `16/11/2026;${A};49.000,00`;
const TOMASS = `17/11/2026;${T};49.000,00`;
const lines = (...rows: string[]) => rows.join('\r\n');
const page = (...rows: string[][]) =>
  `<table>${rows.map((cells) => `<tr>${cells.map((cell) => (cell ? `<td>${cell}</td>` : '<td/>')).join('')}</tr>`).join('')}</table>`;

describe('a debit with no sign', () => {
  it.each([
    ['a word under any heading', lines(`${PLAIN};Sentido`, `${ANAS};Crédito`, `${TOMASS};Débito`)],
    ['a letter under no heading', lines(PLAIN, `${ANAS};C`, `${TOMASS};D`)],
    ['I and E', lines(`${PLAIN};I/E`, `${ANAS};I`, `${TOMASS};E`)],
    ['E and S', lines(`${PLAIN};E/S`, `${ANAS};E`, `${TOMASS};S`)],
    ['a letter beside a kind', lines(`${PLAIN};Tipo;D/C`, `${ANAS};TEF;C`, `${TOMASS};TEF;D`)],
    ['its description', lines(PLAIN, ANAS, `17/11/2026;Transferencia enviada a ${T};49.000,00`)],
    ['a suffix', lines(PLAIN, `${ANAS} CR`, `${TOMASS} DB`)],
    [
      'a second row of headings',
      lines(`${PLAIN};`, ';;Débito;Crédito', `16/11/2026;${A};;49.000,00`, `${TOMASS};`),
    ],
    [
      'its place after an empty HTML cell',
      page(
        ['Fecha', 'Concepto', 'Crédito', 'Débito'],
        ['16/11/2026', A, '49.000,00', ''],
        ['17/11/2026', T, '', '49.000,00'],
      ),
    ],
  ])('is told by %s', async (_, file) => {
    expect(await summaryOf(file)).toMatchObject({ credits: [ANA], debits: 1, unreadable: [] });
  });

  it.each([
    ['a debit card', lines(`${PLAIN};Medio de pago`, `${ANAS};Débito`)],
    ['a DEBIN', lines(`${SPLIT};Tipo`, `16/11/2026;${A};;49.000,00;;Débito inmediato`)],
  ])('is not %s', async (_, file) => {
    expect(await summaryOf(file)).toMatchObject({ credits: [ANA], debits: 0 });
  });

  it('is asked about when two columns are called Importe', async () => {
    const reading = await readingOf(lines(`${PLAIN};Importe`, `${TOMASS};`));
    expect(reading.status).toBe('unknown-layout');
  });
});

it.each([
  ['El saldo baja', lines(`${PLAIN};Saldo`, `${ANAS};149.000,00`, `${TOMASS};100.000,00`)],
  ['«Rechazada»', lines(`${PLAIN};Estado`, `${ANAS};Acreditada`, `${TOMASS};Rechazada`)],
  [
    '«Pendiente»',
    lines(`${PLAIN};Estado`, `${ANAS};Pendiente de conciliar`, `${TOMASS};Pendiente`),
  ],
  ['dólares', lines('Cuenta en pesos', PLAIN, ANAS, 'Caja de Ahorro en U$S 456', PLAIN, TOMASS)],
  ['corridas', lines(SPLIT, `16/11/2026;${A};;49.000,00;`, `${TOMASS};149.000,00`)],
  [
    'corridas',
    lines('Fecha,Concepto,Débito,Crédito', `16/11/2026,${A},,49000`, '17/11/2026,PAZ, ANA,49000,'),
  ],
])('a row that is no sure credit is unreadable, with %s', async (cause, file) => {
  expect(await summaryOf(file)).toMatchObject({
    credits: [ANA],
    unreadable: [{ cause: expect.stringContaining(cause) as string }],
  });
});

it('a rejected transfer leaves the balance as it was', async () => {
  const file = lines(
    `${PLAIN};Saldo;Estado`,
    `${ANAS};49.000,00;`,
    `${TOMASS};49.000,00;Rechazada`,
  );
  expect((await summaryOf(file)).balance).toBe('adds-up');
});

it.each([
  'TOTAL DEL DIA',
  'Total créditos',
  'Saldo disponible',
  'Saldo a la fecha',
  '*** SALDO ANTERIOR ***',
  'SDO.ANTERIOR',
  'S A L D O',
])('a dated «%s» is no credit', async (label) => {
  const file = lines(PLAIN, ANAS, `16/11/2026;${label};149.000,00`);
  expect(await summaryOf(file)).toMatchObject({ credits: [ANA], unreadable: [] });
});

it.each([
  'Usuario: LUZ IBAÑEZ',
  'Titular de la cuenta: LUZ IBAÑEZ CUIT 24993456787',
  'Consulta realizada por LUZ IBAÑEZ 24993456787',
  'Fecha de descarga: 17/11/2026',
  'Los datos son al cierre del día',
  'Cliente: COBIJO SA',
])('the footer «%s» names no payer', async (footer) => {
  const file = lines('Cliente: COBIJO SA', PLAIN, ANAS, `;${footer};`);
  expect((await summaryOf(file)).credits).toEqual([ANA]);
});

it.each([
  [lines(PLAIN, '16/11/2026;TRANSFERENCIA;49.000', ';EL HALABI ANA;'), '4900000 EL HALABI ANA'],
  [lines(`${PLAIN};Comprobante`, '16/11/2026;TEF;49.000;7', `;${A};;7`), `4900000 ${A} #7`],
  [lines(PLAIN, '16/11/2026 - 10:31;TOTAL AUSTRAL;49.000,00+'), '4900000 TOTAL AUSTRAL'],
  [lines(PLAIN, '16/11/2026;CREDITO INMEDIATO ORD27992345697ANA PAZ;49.000'), `4900000 ${A}`],
  [lines(`${PLAIN};CUIT Receptor;CUIT Emisor`, `${ANAS};24993456787;`), `4900000 ${A}`],
  [
    page(
      ['Fecha', 'Concepto', 'Importe'],
      ['16/11/2026', '<div>TRANSFERENCIA</div><div>ANA PAZ</div>', '$ 490<sup>50</sup>'],
    ),
    '49050 ANA PAZ',
  ],
])('reads the amount and the payer (%#)', async (file, credit) => {
  expect((await summaryOf(file)).credits).toEqual([`2026-11-16 ${credit}`]);
});

describe('a workbook that was saved in English', () => {
  const dated = (...days: string[]) => {
    const cells = days.map((day) => (day.includes('-') ? new Date(day) : day));
    return workbookOf(sheetOf([PLAIN.split(';'), ...cells.map((day) => [day, 'TEF', 1])]));
  };

  it.each([
    [dated('2026-03-11', '16/11/2026'), ['2026-11-03', '2026-11-16']],
    [dated('28/10/2026', '2026-03-11'), ['2026-10-28', '2026-11-03']],
    [dated('2026-11-03', '16/11/2026'), ['2026-11-03', '2026-11-16']],
    [dated('2026-11-03', '2026-12-04'), ['2026-11-03', '2026-12-04']],
  ])('has its swapped dates put right, and no others (%#)', async (file, days) => {
    expect((await summaryOf(file)).credits).toEqual(days.map((day) => `${day} 100`));
  });

  it('is asked about when no date was left as text', async () => {
    const file = dated('2026-03-11', '2026-04-11');
    expect(await readingOf(file)).toMatchObject({ status: 'unclear-days', example: '11/03/2026' });
    const { credits } = await summaryOf(file, { dayOrder: 'month-first' });
    expect(credits).toEqual(['2026-11-03 100', '2026-11-04 100']);
  });
});
