import { PDFHexString, PDFName, PDFString, type PDFField } from '@cantoo/pdf-lib';
import { PAGE_HEIGHT, inset, type Column, type Sheet } from './sheet';
import { COLORS, TEXT } from './theme';

export interface Box extends Column {
  y: number;
  height: number;
}

interface Named {
  name: string;
  tooltip: string;
}

const FONT_SIZE = 10;
const TYPING_STYLE = PDFString.of(`/Helv ${FONT_SIZE} Tf 0 g`);

const FRAME = { borderWidth: 0.6, borderColor: COLORS.fieldBorder };
const NO_FRAME = { borderWidth: 0, borderColor: undefined, backgroundColor: undefined };

const placed = ({ x, y, width, height }: Box) => ({
  x,
  y: PAGE_HEIGHT - y - height,
  width,
  height,
});

function describe(field: PDFField, tooltip: string): void {
  field.acroField.dict.set(PDFName.of('TU'), PDFHexString.fromText(tooltip));
}

/**
 * Our subset fonts hold only the letters already on the page, so what a person types is set in
 * Helvetica, which every reader has with all the letters of Spanish.
 */
export function prepareForTyping({ document }: Sheet): void {
  const form = document.getForm();
  const { dict } = form.acroForm;
  dict.set(PDFName.of('DR'), document.context.obj({ Font: { Helv: form.getDefaultFont().ref } }));
  dict.set(PDFName.of('DA'), TYPING_STYLE);
  for (const { acroField } of form.getFields()) {
    if (acroField.FT() !== PDFName.of('Tx')) continue;
    for (const each of [acroField, ...acroField.getWidgets()]) {
      each.dict.set(PDFName.of('DA'), TYPING_STYLE);
    }
  }
}

/** The largest size at which a given answer shows whole. */
function sizeToFit(sheet: Sheet, text: string, box: Box, isMultiline: boolean): number {
  const column = inset(box, 3);
  const fits = (size: number) =>
    isMultiline
      ? sheet.heightOf(text, { ...TEXT.body, size }, column) <= box.height - size
      : sheet.linesOf(text, { ...TEXT.body, size }, column).length === 1;
  let size = FONT_SIZE;
  while (size > 3 && !fits(size)) size -= 0.5;
  return size;
}

export function addTextField(
  sheet: Sheet,
  { name, tooltip, isMultiline = false }: Named & { isMultiline?: boolean },
  box: Box,
  value = '',
): void {
  const font = sheet.fonts.regular;
  const field = sheet.document.getForm().createTextField(name);
  describe(field, tooltip);
  if (isMultiline) field.enableMultiline();
  // Readers start text at a field's very edge, so the frame is on the page and the field inside it.
  const inner = { ...inset(box, 4), y: box.y + 2, height: box.height - 4 };
  sheet.page.drawRectangle({ ...placed(box), ...FRAME });
  field.addToPage(sheet.page, { ...placed(inner), ...NO_FRAME, textColor: COLORS.ink, font });
  field.setFontSize(sizeToFit(sheet, value, inner, isMultiline));
  field.setText(value);
  field.updateAppearances(font);
}

/** A pair of radio buttons, Sí and No, each followed by its caption. */
export function addYesNo(sheet: Sheet, { name, tooltip }: Named, box: Box, answer?: boolean): void {
  const group = sheet.document.getForm().createRadioGroup(name);
  describe(group, tooltip);
  ['Sí', 'No'].forEach((option, index) => {
    const x = box.x + (index * box.width) / 2;
    const button = placed({ ...box, x, width: box.height });
    group.addOptionToPage(option, sheet.page, { ...button, ...FRAME, textColor: COLORS.brand });
    sheet.textAt(box.y - 0.5, option, TEXT.body, { x: x + box.height + 4, width: box.width });
  });
  if (answer !== undefined) group.select(answer ? 'Sí' : 'No');
}
