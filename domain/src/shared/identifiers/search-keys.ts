const MAX_KEY_LENGTH = 20;

/** Lower case without accents: what two spellings of a word share. */
export const fold = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A name's words, each as long as a key can be. */
export const nameWords = (name: string) =>
  (fold(name).match(/\p{L}+/gu) ?? []).map((word) => word.slice(0, MAX_KEY_LENGTH));

const prefixesOf = (word: string) =>
  Array.from({ length: word.length }, (_, end) => word.slice(0, end + 1));

/** Firestore cannot search text, so a record lists the starts of its names and its whole ids. */
export function searchKeys(name: string, identifiers: readonly string[]): string[] {
  const words = nameWords(name);
  return [...new Set([...words.flatMap(prefixesOf), ...identifiers.filter(Boolean).map(fold)])];
}
