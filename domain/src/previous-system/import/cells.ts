import type { Cell } from '../../shared/tables/rows';

/** What old clients, their database and spreadsheets write for nothing. */
const NOTHING = /^(?:0|0[.,]0+|null|undefined|false|nan|n\/a|-|\\n|0000-00-00.*)$/i;
const MAX_SHOWN_LENGTH = 40;

/** A cell's text, without what a spreadsheet adds to keep it from being a formula or a number. */
export const rawTextOf = (cell: Cell = '') =>
  String(cell)
    .replace(/(?!\s)[\p{Cc}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '');

export function textIn(cell?: Cell): string {
  const text = rawTextOf(cell);
  return NOTHING.test(text) ? '' : text;
}

/** A whole number that a spreadsheet may have formatted, unless that lost digits. */
export function digitsIn(cell?: Cell): string {
  const text = textIn(cell).replace(/^(\d+)[.,]00?$/, '$1');
  const [, first = '', rest = '', exponent] = /^(\d)[.,](\d+)e\+?(\d+)$/i.exec(text) ?? [];
  if (rest.length === Number(exponent)) return first + rest;
  return /^\d{1,3}(?:,\d{3}){2,}$/.test(text) ? text.replaceAll(',', '') : text;
}

export const isRounded = (text: string) => /^\d(?:[.,]\d+)?e\+?\d+$/i.test(text);

/** UTF-8 that was once read as Latin-1, lost letters, or the vowels of a Mac or DOS file. */
export const isGarbled = (cell: Cell = '') =>
  // What is left of ’ in UTF-16 that has no mark to say so.
  String(cell).includes('\u0019') ||
  /[ÃÂ][\u0080-\u00bf‘’“”‰€š]|\ufffd|\p{L}[‡Ž—–œ¢£¤‚¡]\p{Ll}|\p{Ll}[‡Ž¢£¤‚]|\p{Ll}{3}(?<![dD][ae]ll|[sS]ant)’\p{Ll}/u.test(
    String(cell),
  );

/** A value as a message quotes it: short, and with nothing that a terminal would obey. */
export function quoted(cell?: Cell): string {
  const text = rawTextOf(cell);
  return `«${text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text}»`;
}
