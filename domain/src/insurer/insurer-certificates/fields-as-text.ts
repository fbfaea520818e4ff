import type { FormField } from '../../shared/files/form-field';
import { fold } from '../../shared/identifiers/search-keys';

const SAME_ROW = 4;
const NEXT_BOX = 20;

/** The first that fits decides, so `fecha_documento` is a date and `dni_poliza` a DNI. */
const MEANINGS = [
  { words: /\b(?:fecha|vigencia|emision|vencimiento)\b/, label: 'Fecha' },
  { words: /\b(?:suma|capital|importe|monto|premio|total)\b/, label: 'Importe' },
  { words: /\b(?:d ?n ?i|doc|documento)\b/, label: 'DNI' },
  { words: /\bpoliza\b/, label: 'Póliza' },
];

function meaningOf(text: string): string | undefined {
  const plain = fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).replace(/[^a-z]+/g, ' ');
  return MEANINGS.find(({ words }) => words.test(plain))?.label;
}

const labelOf = ({ name, caption }: FormField) => meaningOf(name) ?? meaningOf(caption) ?? '';

const follows = (field: FormField, previous: FormField) =>
  field.page === previous.page &&
  Math.abs(field.middle - previous.middle) <= SAME_ROW &&
  Math.abs(field.left - previous.right) <= NEXT_BOX;

/** Fields of digits that stand side by side, in the form's own order. */
function rowsOfBoxes(fields: FormField[]): [FormField, ...FormField[]][] {
  const rows: [FormField, ...FormField[]][] = [];
  for (const field of fields.filter(({ value }) => /^\d+$/.test(value))) {
    const row = rows.at(-1);
    const previous = row?.at(-1);
    if (row && previous && follows(field, previous)) row.push(field);
    else rows.push([field]);
  }
  return rows;
}

/** A box for each digit, or for each of a CUIL's three parts. Other neighbours are not one number. */
const BOXED_NUMBER = /^(?:\d(?: \d)+|\d\d \d{7,8} \d)$/;

/** Each field on a line after its label. The bar keeps it from reading on from the line before. */
export function fieldsAsText(fields: FormField[]): string {
  const boxed = rowsOfBoxes(fields)
    .map((row) => ({ ...row[0], value: row.map(({ value }) => value).join(' ') }))
    .filter(({ value }) => BOXED_NUMBER.test(value));
  return [...fields, ...boxed].map((field) => `\n|\n${labelOf(field)}\n${field.value}`).join('');
}
