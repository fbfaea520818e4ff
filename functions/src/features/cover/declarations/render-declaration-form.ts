import {
  DECLARATION_FORM,
  type QuestionId,
} from '@cobijo/domain/cover/declarations/declaration-form';
import { drawHeading } from '../../../platform/pdf/blocks';
import { printable } from '../../../platform/pdf/fonts';
import { addTextField, addYesNo, prepareForTyping } from '../../../platform/pdf/form-fields';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { columnOf, FULL_WIDTH, inset, lineHeightOf, Sheet } from '../../../platform/pdf/sheet';
import { COLORS, TEXT } from '../../../platform/pdf/theme';

const LABELS = {
  fullName: 'Nombre y apellido',
  cuil: 'CUIL',
  birthDate: 'Fecha de nacimiento (dd/mm/aaaa)',
  occupation: 'Ocupación',
  height: 'Altura (cm)',
  weight: 'Peso (kg)',
  place: 'Lugar',
  date: 'Fecha (dd/mm/aaaa)',
  signature: 'Firma',
  signerName: 'Aclaración y DNI',
};
type FieldName = keyof typeof LABELS;

/** Each text as it is to be printed, and `true` for each question answered Sí. */
export type DeclarationAnswers = Partial<Record<FieldName | 'details', string>> & {
  questions?: Partial<Record<QuestionId, boolean>>;
};

/** Labelled fields side by side, each taking its share of a six-column grid. */
function drawFields(
  sheet: Sheet,
  answers: DeclarationAnswers,
  spans: [name: FieldName, span: number][],
  height = 22,
): void {
  const labelHeight = lineHeightOf(TEXT.label) + 2;
  sheet.reserve(labelHeight + height);
  let first = 0;
  for (const [name, span] of spans) {
    const [start, end] = [columnOf(first, 6), columnOf(first + span - 1, 6)];
    const column = { x: start.x, width: end.x + end.width - start.x };
    sheet.textAt(sheet.y, LABELS[name], TEXT.label, column);
    const box = { ...column, y: sheet.y + labelHeight, height };
    addTextField(
      sheet,
      { name, tooltip: LABELS[name] },
      box,
      printable(answers[name] ?? '', sheet.fonts.regular),
    );
    first += span;
  }
  sheet.y += labelHeight + height + 8;
}

function drawQuestions(sheet: Sheet, answers: DeclarationAnswers): void {
  const [padding, buttonSize, answerWidth] = [8, 12, 76];
  const wording = inset(FULL_WIDTH, 20, answerWidth + 16);
  const buttons = inset(FULL_WIDTH, FULL_WIDTH.width - answerWidth, 0);
  drawHeading(sheet, 'Su salud', 8);
  DECLARATION_FORM.questions.forEach(({ id, text }, index) => {
    const height = sheet.heightOf(text, TEXT.body, wording) + 2 * padding;
    sheet.reserve(height);
    sheet.rule(sheet.y);
    sheet.textAt(sheet.y + padding, `${index + 1}.`, TEXT.muted);
    sheet.textAt(sheet.y + padding, text, TEXT.body, wording);
    const box = { ...buttons, y: sheet.y + (height - buttonSize) / 2, height: buttonSize };
    addYesNo(sheet, { name: `question-${id}`, tooltip: text }, box, answers.questions?.[id]);
    sheet.y += height;
  });
  sheet.rule(sheet.y);
}

function drawDetails(sheet: Sheet, { details }: DeclarationAnswers, isFinal: boolean): void {
  const { detailsPrompt } = DECLARATION_FORM;
  const height = 200;
  if (!isFinal) sheet.reserve(height + 70);
  drawHeading(sheet, 'Detalle de sus respuestas', 0);
  if (isFinal) {
    // As running text, which turns the page where a field would shrink it.
    for (const paragraph of details?.split('\n') ?? []) {
      sheet.write(paragraph);
      sheet.y += 4;
    }
    return;
  }
  sheet.write(detailsPrompt, TEXT.muted);
  const field = { name: 'details', tooltip: detailsPrompt, isMultiline: true };
  addTextField(sheet, field, { ...FULL_WIDTH, y: sheet.y + 6, height }, details);
  sheet.y += height + 6;
}

function drawNotices(sheet: Sheet): void {
  for (const { title, paragraphs } of DECLARATION_FORM.notices) {
    drawHeading(sheet, title, 12);
    for (const paragraph of paragraphs) {
      sheet.write(paragraph, { ...TEXT.label, color: COLORS.ink });
      sheet.y += 4;
    }
  }
}

function drawOath(sheet: Sheet, answers: DeclarationAnswers): void {
  // The oath and its signature stay on one page.
  sheet.reserve(170);
  drawHeading(sheet, 'Declaración y firma', 12);
  sheet.write(DECLARATION_FORM.oath);
  sheet.y += 8;
  drawFields(sheet, answers, [
    ['place', 3],
    ['date', 3],
  ]);
  drawFields(
    sheet,
    answers,
    [
      ['signature', 3],
      ['signerName', 3],
    ],
    44,
  );
}

/**
 * The sworn health declaration: blank, or filled in with `answers`. With `signingNote`, which says
 * who signed it on screen and when, it is final and has no fields left to edit.
 */
export async function renderDeclarationForm(
  answers: DeclarationAnswers = {},
  signingNote?: string,
): Promise<Uint8Array> {
  const { title, instructions, version, sampleNotice } = DECLARATION_FORM;
  const sheet = await Sheet.create(title);
  sheet.write(title, TEXT.title);
  sheet.y += 2;
  sheet.write(signingNote ?? instructions, TEXT.muted);
  drawHeading(sheet, 'Sus datos', 12);
  drawFields(sheet, answers, [
    ['fullName', 4],
    ['cuil', 2],
  ]);
  drawFields(sheet, answers, [
    ['birthDate', 2],
    ['occupation', 2],
    ['height', 1],
    ['weight', 1],
  ]);
  drawQuestions(sheet, answers);
  sheet.y += 16;
  drawDetails(sheet, answers, signingNote !== undefined);
  drawNotices(sheet);
  drawOath(sheet, answers);
  if (signingNote) sheet.document.getForm().flatten({ updateFieldAppearances: false });
  else prepareForTyping(sheet);
  return finishWithLetterhead(sheet, `Versión ${version}\n${sampleNotice}`);
}
