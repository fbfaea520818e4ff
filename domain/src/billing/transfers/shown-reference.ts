import type { Transfer } from './records';

const hasWord = (text: string) =>
  (text.match(/[a-z]{4,}/gi) ?? []).some((letters) => /[aeiou]/i.test(letters));

/** One short code with a digit in it, and nothing that reads as a word. */
const looksLikeBankReference = (text: string) =>
  /^[a-z\d-]{1,30}$/i.test(text) && /\d/.test(text) && !hasWord(text);

/**
 * The reference as its member may be shown it, or null. Anyone can write an anonymous report's,
 * and a stranger's words must not reach the member as if they were ours.
 */
export const referenceShownToMember = ({
  bankReference,
  isAnonymous,
}: Pick<Transfer, 'bankReference' | 'isAnonymous'>) =>
  !isAnonymous || looksLikeBankReference(bankReference) ? bankReference : null;
