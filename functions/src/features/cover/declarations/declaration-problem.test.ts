import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName, PDFString } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { declarationProblem, ownerProblem } from './declaration-problem';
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

const [OWN, OTHER] = ['20-12345678-6', '27-23456789-1'];
const typed = (text: string) => saved(null, (pdf) => pdf.addPage().drawText(text, { size: 9 }));
const ofOther = await renderDeclarationForm({ cuil: OTHER });
const noted = annotate({ Subtype: 'FreeText', Contents: PDFString.of(OTHER) });

test.each([
  ["another's CUIL in its field", ofOther, true],
  ["another's signature", renderDeclarationForm({ signerName: 'Eva Paz 23.456.789' }), true],
  ["another's CUIL in a note", saved(blank, noted), true],
  ["another's DNI in its text", typed('Eva Paz, DNI 23.456.789'), true],
  ['their own CUIL', renderDeclarationForm({ cuil: OWN }), false],
  ['their CUIL with a wrong last digit', renderDeclarationForm({ cuil: '20-12345678-0' }), false],
  ["their DNI and a doctor's CUIL", typed(`DNI 12.345.678. Dra. Paz, ${OTHER}`), false],
  ['a phone and a company', typed('Tel. 45551234. CUIT 30-99000100-2'), false],
  ['a name alone', filled, false],
  ['only pictures', saved(null, (pdf) => scan(pdf, 2)), false],
])("whether a PDF with %s is someone else's", async (_case, bytes, isRefused) => {
  const problem = await ownerProblem(await bytes, ['20123456786']);
  expect(problem).toEqual(isRefused ? expect.stringContaining('otra persona') : null);
});

test('a buyer whose CUIL is not known yet cannot be told from another', async () => {
  expect(await ownerProblem(ofOther, [''])).toBeNull();
});
