import { asFieldName } from '../storage/field-path';

const MAX_KEY_LENGTH = 20;

/** Lower case without accents: what two spellings of a word share. */
export const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A name's words, each as long as a key can be. */
export const nameWords = (name: string) =>
  (fold(name).match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, MAX_KEY_LENGTH));

const prefixesOf = (word: string) =>
  Array.from({ length: word.length }, (_, end) => word.slice(0, end + 1));

/** Apostrophes, one of which Unicode counts as a letter, and hyphens. */
const JOINERS = /['’ʼ´`·-]/g;

/** Firestore cannot search text, so a record lists the starts of its names and its whole ids. */
export function searchKeys(name: string, identifiers: readonly string[]): string[] {
  // O'Connor is looked for as it is written, as "o connor" and as "oconnor".
  const words = [name, name.replace(JOINERS, ' '), name.replace(JOINERS, '')].flatMap(nameWords);
  return [...new Set([...words.flatMap(prefixesOf), ...identifiers.filter(Boolean).map(fold)])];
}

/** Keys as a map: a query can ask for one item of a list, and for many of a map. */
export const keyMapOf = (keys: readonly string[]): Record<string, true> =>
  Object.fromEntries(keys.map((key) => [asFieldName(key), true]));
