import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { matchStatementSchema } from '@cobijo/domain/billing/bank-statements/operations';
import { anyDay, fuzzing, soupOf } from '@cobijo/domain/testing/fuzz';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { sampleTable } from './sample-table';
import { readFile } from '@cobijo/domain/billing/bank-statements/read-file';

const HEADER = ['Fecha', 'Descripción', 'Importe', 'Saldo'];
const read = (bytes: Uint8Array) => readFile(bytes, { layouts: [], dayOrder: 'day-first' });

const movements = fc.array(
  fc.record({
    day: anyDay,
    words: soupOf('Pérez', ';', ',', '"', ' ', '\n', '|', '\t', '=').map(
      (text) => `TRANSF ${text.replace(/[\0\p{Cs}]/gu, '')}`,
    ),
    amount: fc.integer({ min: -9_000_000, max: 900_000_000 }),
  }),
  { minLength: 1, maxLength: 8 },
);

it('gives back exactly the credits that were written, whatever their words hold', async () => {
  const format = fc.record({
    delimiter: fc.constantFrom(';', ',', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n'),
    quotes: fc.boolean(),
  });
  const encoding = fc.constantFrom('utf8', 'utf16le');
  await fc.assert(
    fc.asyncProperty(movements, format, encoding, async (written, options, charset) => {
      const rows = written.map(({ day, words, amount }) => [
        formatDay(day),
        words,
        formatMoney(amount),
        '1,00',
      ]);
      const file = `\ufeff${Papa.unparse([['Banco de Ejemplo'], HEADER, ...rows], options)}`;
      const credits = written
        .filter(({ amount }) => amount > 0)
        .map(({ day, amount }) => ({ credit: { day, amount } }));
      expect(await read(Buffer.from(file, charset))).toMatchObject({
        status: 'read',
        statement: { credits, debits: written.length - credits.length, unreadable: [] },
      });
    }),
    fuzzing(4),
  );
});

it('never throws on a damaged file, and gives only credits that the server would take', async () => {
  const workbook = await writeWorkbook([HEADER, ['03/04/2027', 'TRANSF', 49_000, 1]]).toBuffer();
  const samples = [
    'galicia.csv',
    'santander.xls',
    'mercadopago.csv',
    'macro-binary.xls',
    'html-table.xls',
    'icbc-evening.csv',
  ].map(sampleTable);
  const files = [workbook, ...samples];
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(255)), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(files.length - 1),
      damage,
      fc.option(fc.nat()),
      async (which, slips, length) => {
        const bytes = Uint8Array.from(files[which]!);
        for (const [at, byte] of slips) bytes[at % bytes.length] = byte;
        const reading = await read(bytes.subarray(0, length ?? undefined));
        if (reading.status === 'refused') expect(reading.message).toMatch(/\.$/);
        if (reading.status !== 'read' || reading.statement.credits.length === 0) return;
        const credits = reading.statement.credits.map(({ credit }) => credit);
        expect(matchStatementSchema().validateSync({ credits }).credits).toHaveLength(
          credits.length,
        );
      },
    ),
    fuzzing(4),
  );
});
