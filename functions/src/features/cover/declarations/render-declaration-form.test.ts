import { PDFDict, PDFDocument, PDFHexString, PDFName, PDFTextField } from '@cantoo/pdf-lib';
import { DECLARATION_FORM } from '@cobijo/domain/cover/declarations/declaration-form';
import { extractText } from 'unpdf';
import { describe, expect, it } from 'vitest';
import { renderDeclarationForm } from './render-declaration-form';

const formIn = async (bytes: Uint8Array) => (await PDFDocument.load(bytes)).getForm();

/** What the page shows, fields included. */
async function visibleText(bytes: Uint8Array) {
  const document = await PDFDocument.load(bytes);
  document.getForm().flatten({ updateFieldAppearances: false });
  const flat = await document.save({ updateFieldAppearances: false });
  return (await extractText(flat, { mergePages: true })).text.replace(/\s+/g, ' ');
}

describe('the blank declaration form', () => {
  it('prints every question and notice, and its version', async () => {
    const text = await visibleText(await renderDeclarationForm());
    const { questions, notices, oath, version, sampleNotice } = DECLARATION_FORM;
    const wording = [
      ...questions.map((question) => question.text),
      ...notices.flatMap(({ title, paragraphs }) => [title, ...paragraphs]),
    ];
    for (const expected of [...wording, oath, version, sampleNotice]) {
      expect(text).toContain(expected);
    }
  });

  it('asks each question with an unanswered Sí and No', async () => {
    const form = await formIn(await renderDeclarationForm());
    for (const { id } of DECLARATION_FORM.questions) {
      const group = form.getRadioGroup(`question-${id}`);
      expect(group.getOptions()).toEqual(['Sí', 'No']);
      expect(group.getSelected()).toBeUndefined();
    }
  });

  it('gives every field a tooltip', async () => {
    const fields = (await formIn(await renderDeclarationForm())).getFields();
    expect(fields).toHaveLength(11 + DECLARATION_FORM.questions.length);
    for (const { acroField } of fields) {
      expect(acroField.dict.lookup(PDFName.of('TU'), PDFHexString).decodeText()).not.toBe('');
    }
  });

  it('has text typed in a whole Western font, not in a subset', async () => {
    const form = await formIn(await renderDeclarationForm());
    const font = ['DR', 'Font', 'Helv'].reduce(
      (dict, key) => dict.lookup(PDFName.of(key), PDFDict),
      form.acroForm.dict,
    );
    expect(font.get(PDFName.of('Encoding'))).toBe(PDFName.of('WinAnsiEncoding'));
    for (const { acroField } of form.getFields().filter((each) => each instanceof PDFTextField)) {
      expect(acroField.getDefaultAppearance()).toMatch(/^\/Helv /);
      expect(acroField.getWidgets()[0]?.getDefaultAppearance()).toMatch(/^\/Helv /);
    }
  });

  it('keeps and shows accented Spanish once filled in, saved and opened again', async () => {
    const typed = '¿Ñandú? ÁÉÍÓÚ Ü, Íñigo Argüello';
    const blank = await PDFDocument.load(await renderDeclarationForm());
    blank.getForm().getTextField('fullName').setText(typed);
    blank.getForm().getRadioGroup('question-heart').select('Sí');
    const saved = await blank.save();

    const form = await formIn(saved);
    expect(form.getTextField('fullName').getText()).toBe(typed);
    expect(form.getRadioGroup('question-heart').getSelected()).toBe('Sí');
    expect(await visibleText(saved)).toContain(typed);
  });
});

describe('a filled declaration form', () => {
  it('holds and shows the answers, in any alphabet', async () => {
    const answers = { fullName: 'Łucja Nguyễn Щербакова', details: 'Pregunta 2: alta.\nSin más.' };
    const bytes = await renderDeclarationForm({
      ...answers,
      questions: { heart: false, cancer: true },
    });
    const form = await formIn(bytes);
    const selected = (id: string) => form.getRadioGroup(`question-${id}`).getSelected();
    expect(form.getTextField('fullName').getText()).toBe(answers.fullName);
    expect(form.getTextField('details').getText()).toBe(answers.details);
    expect(['heart', 'cancer', 'lungs'].map(selected)).toEqual(['No', 'Sí', undefined]);
    expect(await visibleText(bytes)).toContain(answers.fullName);
  });
});
