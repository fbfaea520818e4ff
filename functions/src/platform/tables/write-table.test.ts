import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import type { Cell, ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook, { readSheet } from 'read-excel-file/node';
import { afterEach, expect, test, vi } from 'vitest';
import type { Rows, TableLayout } from './table-file';
import { writeTable } from './write-table';
import { writeXlsx } from './write-xlsx';

const LAYOUT: TableLayout = {
  sheet: 'Diario',
  columns: [
    { heading: 'Día', width: 12, kind: 'day' },
    { heading: 'Detalle', width: 30 },
    { heading: 'Importe', width: 14, kind: 'money', isTotalled: true },
    { heading: 'Tasa', width: 8, kind: 'number' },
  ],
};
const TEXTS: TableLayout = { sheet: 'Textos', columns: [{ heading: 'Texto', width: 30 }] };
const ROWS: Cell[][] = [
  ['2027-01-31', 'Muñoz; "B"', 4_900_050, 12.5],
  [null, '', -5_000_000, -3],
];

const fileOf = (format: ExportFormat, rows: Rows, layout = LAYOUT) =>
  buffer(writeTable(format, layout, rows));
const sheetOf = (file: Buffer) => strFromU8(unzipSync(file)['xl/worksheets/sheet1.xml']!);
const numbered = (count: number) =>
  Array.from({ length: count }, (_, at): Cell[] => ['2027-01-31', `Fila ${at}`, at, null]);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('a CSV reads as numbers and dates in Argentina, with its total', async () => {
  expect((await fileOf('csv', ROWS)).toString().split('\r\n')).toEqual([
    '\uFEFFDía;Detalle;Importe;Tasa',
    '31/01/2027;"Muñoz; ""B""";49000,50;12,5',
    ';;-50000,00;-3',
    'Total;;-999,50;',
    '',
  ]);
});

test('a workbook has real dates and numbers, and the same total', async () => {
  expect(await readSheet(await fileOf('xlsx', ROWS))).toEqual([
    ['Día', 'Detalle', 'Importe', 'Tasa'],
    [new Date('2027-01-31'), 'Muñoz; "B"', 49_000.5, 12.5],
    [null, null, -50_000, -3],
    ['Total', null, -999.5, null],
  ]);
});

test.each(['=1+1', '+A1', '-2+3', '@SUM(A1)', '\t=A1', ' =A1', '=1\n2', '-1,5\n=A1'])(
  '%j never runs as a formula',
  async (text) => {
    expect((await fileOf('csv', [[text]], TEXTS)).toString()).toContain(`\r\n"'${text}"\r\n`);
    const workbook = await fileOf('xlsx', [[text]], TEXTS);
    expect((await readSheet(workbook, { trim: false }))[1]).toEqual([text]);
    expect(sheetOf(workbook)).not.toMatch(/<f[ >]/);
  },
);

test('a workbook keeps digits and markup as text, and drops what XML cannot hold', async () => {
  const kept = ['0170099220000067797370', '</t></is><f>1</f> & "x"', 'Ελένη 😀', '2027-01-31'];
  const rows = [...kept, 'a\u0000\u0000\u0008b', '_x0041_'].map((text) => [text]);
  const workbook = await fileOf('xlsx', rows, TEXTS);
  expect((await readSheet(workbook)).flat().slice(1, -1)).toEqual([...kept, 'ab']);
  expect(sheetOf(workbook)).toContain('>_x005F_x0041_<');
});

test.each([
  [6, [4, 4]],
  [7, [4, 4, 2]],
])('%i rows go on in further sheets, each under the headings', async (count, sizes) => {
  const sheets = await readWorkbook(
    await buffer(writeXlsx(LAYOUT, Readable.from([numbered(count)]), 4)),
  );
  expect(sheets.map(({ data }) => data.length)).toEqual(sizes);
  expect(sheets.slice(0, 2).map(({ sheet }) => sheet)).toEqual(['Diario', 'Diario (2)']);
  expect(new Set(sheets.map(({ data }) => data[0]?.[1]))).toEqual(new Set(['Detalle']));
  expect(sheets.flatMap(({ data }) => data.slice(1).map((row) => row[1]))).toEqual(
    numbered(count).map((row) => row[1]),
  );
});

test("links past Excel's limit for a sheet stay as text", async () => {
  const layout: TableLayout = { sheet: 'A', columns: [{ heading: 'A', width: 9, kind: 'link' }] };
  const rows = Array.from({ length: 65_531 }, () => ['https://example.com/']);
  const sheet = sheetOf(await fileOf('xlsx', rows, layout));
  expect(sheet.match(/<hyperlink /g)?.length).toBe(65_530);
  expect(sheet.includes('<c r="A65532"')).toBe(true);
}, 30_000);

// A closed month's files are the same for ever. An upgrade that changes these has changed them all.
test.each([
  ['csv', 'ec53eaa8a79e2689'],
  ['xlsx', 'e492904366f6a45d'],
] as const)('the same rows give the same %s, at any time and place', async (format, hash) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const [zone, now] of [
    ['UTC', '2027-02-01'],
    ['America/Argentina/Buenos_Aires', '2041-07-09'],
  ] as const) {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(now);
    const file = await fileOf(format, numbered(1500));
    expect(createHash('sha256').update(file).digest('hex').slice(0, 16)).toBe(hash);
  }
});

test.each(['csv', 'xlsx'] as const)(
  'a %s takes rows only as its bytes are taken',
  async (format) => {
    let taken = 0;
    function* endless() {
      for (;;) yield ['2027-01-31', `Fila ${taken++}`, taken, null];
    }
    let size = 0;
    for await (const chunk of writeTable(format, LAYOUT, endless()))
      if ((size += chunk.length) > 20_000) break;
    expect(taken).toBeLessThan(5000);
  },
);
