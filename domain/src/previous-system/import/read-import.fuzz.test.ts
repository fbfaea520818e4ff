import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { importedMemberSchema } from './operations';
import { fuzzing } from '../../testing/fuzz';
import { readImport } from './read-import';
import { answerWith, oldRow, oldTransfer, type OldRow } from '../../testing/import-rows';

const today = '2027-01-31';
const ROWS = [oldRow(1), oldRow(2)];
const schema = importedMemberSchema(today);
const seeded = fuzzing(2);

async function expectSound(file: Uint8Array, pending?: Uint8Array) {
  const reading = await readImport(file, { today, pending });
  for (const { member, problems } of reading.ok ? reading.value.rows : []) {
    expect(problems.length > 0).toBe(member === null);
    if (member) expect(schema.validateSync(member)).toEqual(member);
    expect(problems.join()).not.toMatch(/\p{Cc}|must be/u);
  }
}

it('damaged bytes give a cause, or members that the server would take', async () => {
  const workbook = await writeWorkbook([
    Object.keys(oldRow(1)),
    Object.values(oldRow(1)),
  ]).toBuffer();
  const damaged = (...files: (string | Uint8Array)[]) =>
    fc
      .tuple(fc.constantFrom(...files), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }))
      .map(([file, edits]) => {
        const bytes = Uint8Array.from(Buffer.from(file));
        for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
        return bytes;
      });
  const pendings = damaged(Papa.unparse([oldTransfer(1)]), answerWith([oldTransfer(1)]));
  const files = damaged(Papa.unparse(ROWS), answerWith(ROWS), workbook);
  await fc.assert(
    fc.asyncProperty(files, fc.option(pendings, { nil: undefined, freq: 2 }), expectSound),
    seeded,
  );
});

it('any value in any field does the same', async () => {
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^[\d/:TZ+.,e -]{1,26}$/),
    fc.nat(99_999),
    fc
      .date({ noInvalidDate: true })
      .chain((date) => fc.constantFrom(String(date), date.toJSON(), +date)),
  );
  const fieldsOf = (row: object, ...more: string[]) =>
    fc.dictionary(fc.constantFrom(...Object.keys(row), ...more), values, { maxKeys: 2 });
  await fc.assert(
    fc.asyncProperty(
      fieldsOf(oldRow(1), 'facturacion', 'fecha_ingreso', 'dni_productor', '__proto__'),
      fieldsOf(oldTransfer(1)),
      (row, transfer) =>
        expectSound(
          answerWith([oldRow(1, row as OldRow)]),
          answerWith([oldTransfer(1, transfer as OldRow)]),
        ),
    ),
    seeded,
  );
});
