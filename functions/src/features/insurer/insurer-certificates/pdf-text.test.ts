import { readFile } from 'node:fs/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import { findIdentifiers } from '@cobijo/domain/shared/identifiers/find-identifiers';
import {
  matchMember,
  unlessOthersAreNamed,
} from '@cobijo/domain/insurer/insurer-certificates/match';
import { expect, test } from 'vitest';
import { pdfText } from './pdf-text';

const SAMPLES = new URL('../../../../../tests/fixtures/insurer-certificates/', import.meta.url);
const ana = { id: 'ana', cuil: '27992345697', terms: [], family: [] };

async function verdictOn(bytes: Uint8Array) {
  const text = await pdfText(bytes);
  const match = matchMember(findIdentifiers(text ?? '', 'text'), [ana]);
  const verdict = unlessOthersAreNamed(match, 'certificado.pdf', text);
  return 'member' in verdict ? verdict.member.id : verdict.cause;
}

interface Row {
  printed?: string;
  name?: string;
  values?: string[];
  isHidden?: boolean;
}

/** Each row is its printed words, and then its fields side by side. */
async function formWith(...rows: Row[]) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  rows.forEach(({ printed = '', name = 'campo', values = [], isHidden = false }, row) => {
    const y = 760 - 30 * row;
    page.drawText(printed, { x: 40, y, size: 10 });
    values.forEach((value, column) => {
      const field = pdf.getForm().createTextField(`${name}_${row}_${column}`);
      field.setText(value);
      const place = { x: 140 + 36 * column, y: y - 5, width: 32, height: 18 };
      field.addToPage(page, { ...place, hidden: isHidden });
    });
  });
  return pdf.save();
}

test.each(['certificate-form-field.pdf', 'certificate-letter-spacing.pdf'])(
  '%s is Ana’s',
  async (name) => expect(await verdictOn(await readFile(new URL(name, SAMPLES)))).toBe('ana'),
);

test.each<Row>([
  { printed: 'D.N.I. N°', values: ['99234569'] },
  { name: 'txtDniTitular', values: ['99.234.569'] },
  { values: ['27', '99234569', '7'] },
  { printed: 'DNI', values: '99234569'.split('') },
])('finds Ana in the fields %j', async (row) => {
  expect(await verdictOn(await formWith(row))).toBe('ana');
});

test.each<Row>([
  { values: ['20-99123458-7'] },
  { printed: 'DNI del asegurado:', values: ['99123458'] },
  { name: 'documento', values: ['99123458'] },
  { values: '20991234587'.split('') },
  { printed: 'C U I L : 2 0 - 9 9 1 2 3 4 5 8 - 7' },
  { printed: 'DNI 9 9 1 2 3 4 5 8' },
])('the file waits when it also has a stranger in %j', async (row) => {
  expect(await verdictOn(await formWith({ printed: 'CUIL 27-99234569-7' }, row))).toBe('several');
});

test.each<Row>([
  { name: 'suma_asegurada', values: ['99234569'] },
  { printed: 'Importe:', values: ['99234569'] },
  { values: ['9923', '4569'] },
  { values: ['27-99234569-7'], isHidden: true },
])('finds nobody in the fields %j', async (row) => {
  expect(await verdictOn(await formWith({ printed: 'DNI' }, row))).toBe('nobody');
});

test('the date of the document is no stranger’s DNI', async () => {
  const date = { name: 'fecha_documento', values: ['20270131'] };
  expect(await verdictOn(await formWith({ values: ['27992345697'] }, date))).toBe('ana');
});
