import { PDFDocument } from '@cantoo/pdf-lib';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { MAX_DETAIL_LENGTH, signedFormSchema } from '@cobijo/domain/cover/declarations/answers';
import { extractText } from 'unpdf';
import { expect, it } from 'vitest';
import { renderSignedDeclaration } from './render-signed-declaration';

const longest = (id: string) =>
  `${'Texto de ejemplo. '.repeat(30).slice(0, MAX_DETAIL_LENGTH - 20)} fin-${id}`;

it("prints a relative's longest answers whole, signed by the holder, with no field left to edit", async () => {
  const { questions, version, onBehalf } = DECLARATION_FORM;
  const bytes = await renderSignedDeclaration({
    form: signedFormSchema().validateSync({
      formVersion: version,
      place: 'Añatuya',
      signature: 'ana paz',
      isSworn: true,
      answers: {
        occupation: 'Estudiante 🎒',
        height: '150',
        weight: '48,5',
        questions: Object.fromEntries(
          questions.map(({ id }) => [id, { answer: 'yes', detail: longest(id) }]),
        ),
      },
    }),
    holder: { firstName: 'Ana', lastName: 'Paz', cuil: '27992345697', birthDate: '1985-03-01' },
    relative: { firstName: 'Łucja', lastName: 'Paz', cuil: '20991111112', birthDate: '2015-06-15' },
    signing: { id: 'request-1', day: '2027-01-31', at: '2027-02-01T02:30:00.000Z' },
  });

  expect((await PDFDocument.load(bytes)).getForm().getFields()).toEqual([]);
  const text = (await extractText(bytes, { mergePages: true })).text.replace(/\s+/g, ' ');
  for (const expected of [
    ...['Łucja Paz', '20-99111111-2', '15/06/2015', 'Estudiante [U+1F392]', '48,5', 'Añatuya'],
    ...['Ana Paz, DNI 99234569', 'el 31/01/2027 a las 23:30', onBehalf],
    ...questions.map(({ id }) => `fin-${id}`),
  ])
    expect(text).toContain(expected);
});
