import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { declarationProblem } from './declaration-problem';
import { renderDeclarationForm } from './render-declaration-form';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const blank = await renderDeclarationForm();
const filled = await renderDeclarationForm({ fullName: 'Ana Paz', signature: 'Ana Paz' });

/** A PDF as another program would save it after a change. With no bytes it starts from nothing. */
async function saved(bytes: Uint8Array | null, change: (pdf: PDFDocument) => unknown) {
  const pdf = await (bytes ? PDFDocument.load(bytes) : PDFDocument.create());
  await change(pdf);
  return pdf.save({ updateFieldAppearances: false, addDefaultPage: false });
}

const annotate = (annotation: object) => (pdf: PDFDocument) =>
  pdf
    .getPage(1)
    .node.addAnnot(pdf.context.register(pdf.context.obj({ Rect: [9, 9, 90, 40], ...annotation })));

async function scan(pdf: PDFDocument, pages: number) {
  const picture = await pdf.embedPng(PIXEL);
  for (let page = 0; page < pages; page++) pdf.addPage().drawImage(picture);
}

test.each<[string, Uint8Array | null, (pdf: PDFDocument) => unknown]>([
  ['typed in', blank, (pdf) => pdf.getForm().getTextField('signature').setText('Ana Paz')],
  ['ticked', blank, (pdf) => pdf.getForm().getRadioGroup('question-heart').select('No')],
  ['drawn on with ink', blank, annotate({ Subtype: 'Ink', InkList: [[9, 9, 90, 40]] })],
  ['signed digitally', blank, annotate({ Subtype: 'Widget', FT: 'Sig' })],
  ['drawn on its page', blank, (pdf) => pdf.getPage(1).drawSvgPath('M 0 0 L 50 20')],
  ['written on its page', blank, (pdf) => pdf.getPage(0).drawText('Ana Paz')],
  [
    'with a pasted signature',
    blank,
    async (pdf) => pdf.getPage(1).drawImage(await pdf.embedPng(PIXEL)),
  ],
  ['printed to PDF', filled, (pdf) => pdf.getForm().flatten({ updateFieldAppearances: false })],
  ['locked against edits only', filled, (pdf) => pdf.encrypt({ ownerPassword: 'clave' })],
  ['scanned', null, (pdf) => scan(pdf, 2)],
  ['scanned with a medical history', null, (pdf) => scan(pdf, 40)],
])('our form passes once %s', async (_case, bytes, change) => {
  expect(await declarationProblem(await saved(bytes, change))).toBeNull();
});

test.each([
  ['our blank form', blank, 'está en blanco'],
  ['our blank form, saved again', saved(blank, (pdf) => pdf.setTitle('Mía')), 'está en blanco'],
  ['our form with only spaces', renderDeclarationForm({ fullName: '  ' }), 'está en blanco'],
  [
    'a PDF with a password',
    saved(filled, (pdf) => pdf.encrypt({ userPassword: 'clave', ownerPassword: 'clave' })),
    'protegido con contraseña',
  ],
  ['a header and an ending', Buffer.from('%PDF-1 %%EOF'), 'no pudimos abrirlo'],
  ['a PDF with no page', saved(null, () => null), 'no tiene páginas'],
])('%s is refused', async (_case, bytes, message) => {
  expect(await declarationProblem(await bytes)).toContain(message);
});

test('a small file that inflates is refused, and the next file is read as usual', async () => {
  const inflating = await saved(null, (pdf) => {
    const contents = deflateSync(Buffer.alloc(100_000_000));
    const stream = pdf.context.stream(contents, { Filter: 'FlateDecode' });
    pdf.addPage().node.set(PDFName.of('Contents'), pdf.context.register(stream));
  });
  expect(inflating.length).toBeLessThan(200_000);

  expect(await Promise.all([inflating, filled, blank].map(declarationProblem))).toEqual([
    expect.stringContaining('demasiado complejo'),
    null,
    expect.stringContaining('está en blanco'),
  ]);
});
