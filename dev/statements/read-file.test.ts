import { matchStatementSchema } from '@cobijo/domain/billing/bank-statements/operations';
import { cuilsIn } from '@cobijo/domain/billing/bank-statements/clues';
import { fingerprintsOf } from '@cobijo/domain/billing/bank-statements/fingerprint';
import { signatureOf } from '@cobijo/domain/billing/bank-statements/layout';
import { MAX_STATEMENT_BYTES } from '@cobijo/domain/billing/bank-statements/limits';
import type { ReadingOptions } from '@cobijo/domain/billing/bank-statements/read-statement';
import { textOf } from '@cobijo/domain/shared/tables/text-of';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { sampleTable as sample } from './sample-table';
import { readingOf as read, statementIn } from './readings';

// The samples hold invented data, in the layouts of three banks.
const SAMPLES = ['galicia.csv', 'santander.xls', 'mercadopago.csv'];

async function factsIn(file: string | Uint8Array, options?: Partial<ReadingOptions>) {
  const { credits, unreadable } = await statementIn(file, options);
  expect(unreadable).toEqual([]);
  return credits
    .map(({ credit: { day, amount, payer, text } }) =>
      [day, amount, payer, ...cuilsIn(text)].join(' '),
    )
    .sort();
}

const ANA = '2026-11-03 4900000 ANA PAZ 27992345697';
const FACTS = [
  ANA,
  '2026-11-03 4900000 TOMÁS MUÑOZ 20991234587',
  '2026-11-04 124200000 LUZ IBÁÑEZ 24993456787',
];

const DATE = /\b(\d\d)[/-](11)[/-](2026)\b/g;
const AMOUNT = /^([-(]?)([\d.]+),(\d\d)\)?$/;

function resaved(text: string, delimiter: string, change = (cell: string) => cell) {
  const { data } = Papa.parse<string[]>(text, { delimiter: text.includes('\t') ? '\t' : ';' });
  return Papa.unparse(
    data.map((row) => row.map(change)),
    { delimiter },
  );
}

const inEnglish = (grouping: string) => (cell: string) =>
  cell.replace(AMOUNT, (_, sign: string, whole: string, cents: string) => {
    const digits = whole.replaceAll('.', '').replace(/\B(?=(\d{3})+$)/g, grouping);
    return `${sign && '-'}${digits}.${cents}`;
  });

const VARIANTS: Record<string, (text: string) => string | Uint8Array> = {
  commas: (text) => resaved(text, ','),
  tabs: (text) => resaved(text, '\t'),
  pipes: (text) => resaved(text, '|'),
  'padded cells': (text) => resaved(text, ';', (cell) => ` ${cell}\u00a0`),
  'a sep= line': (text) => `sep=;\n${resaved(text, ';')}`,
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian and unmarked': (text) => Buffer.from(text, 'utf16le').swap16(),
  'decomposed accents': (text) => text.normalize('NFD'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'title rows': (text) => `Banco de Ejemplo, S.A.\nDesde;01/11/2026;hasta;30/11/2026\n\n${text}`,
  'blank rows': (text) => text.replaceAll('\n', '\n\n'),
  'ISO dates': (text) => text.replace(DATE, '$3-$2-$1'),
  'short dates': (text) => text.replace(DATE, (_, day: string) => `${Number(day)}/11/26`),
  'dates with a time': (text) => text.replace(DATE, '$1.$2.$3 11:59 p. m.'),
  'named months': (text) => text.replace(DATE, '$1-nov-26'),
  'long dates': (text) => text.replace(DATE, '$1 de noviembre de $3'),
  'decimal points': (text) => resaved(text, ',', inEnglish('')),
  'English amounts': (text) => resaved(text, ',', inEnglish(',')),
  'a stray NUL': (text) => text.replace('recibida', 'reci\0bida'),
  'numbers in thousands': (text) =>
    resaved(text, ';', (cell) =>
      /^[1-9]\d+$/.test(cell) ? Number(cell).toLocaleString('en') : cell,
    ),
  'no leading zeros': (text) => resaved(text, ';', (cell) => cell.replace(/^0+(?=\d+$)/, '')),
};

describe.each(SAMPLES)('%s', (name) => {
  const text = textOf(sample(name));
  const facts = FACTS.map((each) => (name.startsWith('mercado') ? each.slice(0, -12) : each));
  const fingerprints = async (file: string | Uint8Array) =>
    (await statementIn(file)).credits.map(({ credit }) => fingerprintsOf(credit));

  it('gives its three credits and ignores its debit', async () => {
    expect(await factsIn(sample(name))).toEqual(facts);
    expect((await statementIn(sample(name))).debits).toBe(1);
  });

  it.each(Object.entries(VARIANTS))('gives the same rows with %s', async (_, change) => {
    expect(await factsIn(change(text))).toEqual(facts);
    expect(await fingerprints(change(text))).toEqual(await fingerprints(sample(name)));
  });

  it('asks before taking the month first', async () => {
    const american = text.replace(DATE, '$2/$1/$3');
    expect(await read(american)).toMatchObject({ status: 'unclear-days' });
    expect(await factsIn(american, { dayOrder: 'month-first' })).toEqual(facts);
  });
});

it.each([
  [
    'BBVA',
    'Fecha;Fecha Valor;Concepto;Codigo;Número Documento;Oficina;Crédito;Débito;Detalle\n' +
      '03-11-2026;05-11-2026;TRANSF.BANEL 27992345697;1;;9;49000;;CTE ANA PAZ\n' +
      '03-11-2026;03-11-2026;IVA;2;;9;;-10;',
  ],
  [
    'Macro',
    'Fecha;Referencia;Codigo Causal;Concepto;Debito;Credito;Saldo\n' +
      '03/11/2026;7;4;ING TRANSF:ANA PAZ-27992345697;;49.000,00;1,00',
  ],
  [
    'Nación',
    'Fecha,Comprobante,Concepto,Importe,Saldo\n' +
      '03/11/26,7,ANA PAZ - CUIT/CUIL: 27992345697,"$ 49.000,00","$ 1,00"\n' +
      '03/11/26,8,IVA,"$ -1.000,50","$ 1,00"',
  ],
  [
    "Mercado Pago's report, whose late evening is the next day here",
    'SOURCE_ID;TRANSACTION_DATE;TRANSACTION_AMOUNT;PAYER_NAME;PAYER_ID_NUMBER\n' +
      '7;2026-11-02T23:30:00.000-04:00;49000.00;Ana Paz;27992345697',
  ],
  [
    "Mercado Pago's report in Spanish",
    'ID DE OPERACIÓN EN MERCADO PAGO;FECHA DE ORIGEN;VALOR DE LA COMPRA;PAGADOR;NÚMERO DE IDENTIFICACIÓN DEL PAGADOR\n' +
      '7;2026-11-03T10:00:00.000-04:00;49000.00;Ana Paz;27992345697',
  ],
  [
    'a bank that marks debits in a column',
    'Fecha;Detalle;D/C;Importe\n03/11/2026;ANA PAZ 27-99234569-7;C;49.000\n03/11/2026;ANA PAZ 27992345697;D;49.000',
  ],
])('reads the layout of %s', async (_, text) => {
  expect(await factsIn(text)).toEqual([ANA]);
});

it('reads every sheet of a workbook, with its date and number cells', async () => {
  const sheet = (name: string, day: Date, text: string, amount: number) => ({
    sheet: name,
    data: [
      ['Últimos Movimientos'],
      [],
      ['Fecha', 'Nro. de Referencia', 'Causal', 'Concepto', 'Importe', 'Saldo'],
      [{ value: day, type: Date, format: 'mm/dd/yyyy' }, 410021, 4, text, amount, 1],
    ],
  });
  const bytes = await writeWorkbook([
    sheet('Del día', new Date('2026-11-03'), 'TRANSF ANA PAZ 27992345697', 49000),
    sheet('Históricos', new Date('2026-04-03'), 'TRANSF LUZ RÍOS', 1.15),
  ]).toBuffer();
  expect(await factsIn(bytes)).toEqual(['2026-04-03 115 LUZ RÍOS', ANA]);
  expect((await statementIn(bytes)).credits.map(({ line }) => line)).toEqual([4, 4]);
});

const HEADER = 'Fecha;Referencia;Concepto;Importe\n';

it('reads 49.000 and 03/04/2026 as they are meant in Argentina', async () => {
  expect(await factsIn(`${HEADER}03/04/2026;1;ANA PAZ;49.000`)).toEqual([
    '2026-04-03 4900000 ANA PAZ',
  ]);
});

it('lists each unreadable row with its line and cause, and reads the rest', async () => {
  const { credits, unreadable } = await statementIn(
    HEADER +
      [
        '03/11/2026;1;A;49,000',
        '31/02/2026;2;B;49.000',
        '03/11/2026;3;C;mucho',
        '03/11/2026;4;"D;49.000',
        '03/11/2026;9,9E+10;E;49.000',
        '03/11/2026;6;F;49;000',
        ';7;G;49.000',
        '03/11/2026;8;H;49.000',
        'Total;;;49.000',
      ].join('\n'),
  );
  expect(credits.map(({ line }) => line)).toEqual([9]);
  expect(unreadable.map(({ line, cause }) => `${line} ${cause}`)).toEqual(
    [
      /^2 .*«49,000» es ambiguo/,
      /^3 .*fecha «31\/02\/2026»/,
      /^4 .*importe «mucho»/,
      /^5 .*comillas/,
      /^6 .*abrevió/,
      /^7 .*más columnas/,
      /^8 Falta la fecha/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('keeps two equal rows as two', async () => {
  const { credits } = await statementIn(HEADER + '03/11/2026;;ANA PAZ;49.000\n'.repeat(2));
  expect(credits.map(({ credit }) => credit.occurrence)).toEqual([1, 2]);
});

it('asks for the columns of an unknown layout, and reads it once they are known', async () => {
  const text = 'Caja de Ejemplo\nCuándo;Quién;Cuánto\n03/11/2026;Ana Paz 27992345697;49.000';
  const names = ['Cuándo', 'Quién', 'Cuánto'];
  expect(await read(text)).toMatchObject({ status: 'unknown-layout', columns: { line: 2, names } });
  const signature = signatureOf(names);
  expect(
    await factsIn(text.toUpperCase(), {
      layouts: [{ signature, roles: ['day', 'text', 'amount'] }],
    }),
  ).toEqual([ANA]);
});

it.each([
  ['an empty file', '', 'vacío'],
  ['a binary .xls cut short', sample('macro-binary.xls').subarray(0, 700), 'dañada'],
  ['a web page with no table', '<html><p>Su sesión venció</p></html>', 'ninguna tabla'],
  ['a picture', Uint8Array.from({ length: 600 }, (_, at) => (at * 37) % 256), 'No es una planilla'],
  ['a PDF', '%PDF-1.7', 'PDF'],
  ['a broken workbook', 'PK\x03\x04', 'dañada'],
  ['rows with no header', '03/11/2026;ANA PAZ;49.000\n04/11/2026;LUZ;49.000', 'fila de títulos'],
  ['too many bytes', new Uint8Array(MAX_STATEMENT_BYTES + 1), '10 MB'],
  ['too many rows', HEADER + '03/11/2026;;A;1\n'.repeat(50_000), '50.000 filas'],
])('refuses %s, and names the cause', async (_, file, cause) => {
  expect(await read(file)).toEqual({ status: 'refused', message: expect.stringContaining(cause) });
});

it('never throws on a damaged file, and gives only credits that the server would take', async () => {
  const workbook = await writeWorkbook([
    HEADER.split(';'),
    ['03/11/2026', 1, 'ANA', 49000],
  ]).toBuffer();
  const original = fc.constantFrom(...SAMPLES.map(sample), workbook);
  const insertion = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...'";\t\n,0-'.split('')).map((each) => Buffer.from(each)),
  );
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(8), insertion), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(original, damage, async (bytes, edits) => {
      const damaged = edits.reduce((file, [place, cut, added]) => {
        const at = place % file.length;
        return Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]);
      }, bytes);
      const reading = await read(damaged);
      const credits =
        reading.status === 'read' ? reading.statement.credits.map(({ credit }) => credit) : [];
      expect(matchStatementSchema().validateSync({ credits })).toEqual({ credits });
    }),
    { seed: 6, numRuns: 400 },
  );
});
