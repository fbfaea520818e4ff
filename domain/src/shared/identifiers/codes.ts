/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** No vowels, so no words; no 0, 1 or L, which are misread. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

const draw = (alphabet: string, length: number, random: Random) =>
  Array.from({ length }, () => alphabet.charAt(random(alphabet.length))).join('');

/** Goes in a transfer's note. Letters and digits only, since banks drop anything else. */
export const newReferenceCode = (random: Random) => `CS${draw(ALPHABET, 6, random)}`;

/** Nine digits, so that it is never taken for a DNI (7 or 8) or a CUIL (11). */
export const newPolicyNumber = (random: Random) =>
  `P-${draw('123456789', 1, random)}${draw('0123456789', 8, random)}`;

/** 57 bits: short enough to read aloud, too many to guess. */
export const VERIFICATION_CODE_LENGTH = 12;

export const newVerificationCode = (random: Random) =>
  draw(ALPHABET, VERIFICATION_CODE_LENGTH, random);

/** Names a request when its member calls about it. It opens nothing, so it need not be secret. */
export const newTrackingCode = (random: Random) =>
  `SOL-${draw(ALPHABET, 4, random)}-${draw(ALPHABET, 4, random)}`;

export const newClaimNumber = (random: Random) =>
  `SIN-${draw(ALPHABET, 4, random)}-${draw(ALPHABET, 4, random)}`;

/** Begins each reference of a payment file. Letters and digits only, since banks drop anything else. */
export const newBatchCode = (random: Random) => `LP${draw(ALPHABET, 6, random)}`;

const BATCH_REFERENCE = new RegExp(`(?<![A-Z])LP[${ALPHABET}]{6}(?:[ .-]?\\d{3})?`);

/** The batch's code, or the line's reference, that a bank's words carry. */
export const batchReferenceIn = (text: string) =>
  BATCH_REFERENCE.exec(text.toUpperCase())?.[0].replace(/[ .-]/, '') ?? null;

const REFERENCE_CODE = new RegExp(`(?=CS[ .-]?([${ALPHABET}]{6}))`, 'g');

/** All that could be a reference code. Banks change its case and run it into other words. */
export const referenceCodesIn = (text: string) => [
  ...new Set(
    Array.from(text.toUpperCase().matchAll(REFERENCE_CODE), ([, rest = '']) => `CS${rest}`),
  ),
];

const withoutSeparators = (typed: string) => typed.toUpperCase().replace(/[\s.\p{Pd}\p{Cf}]/gu, '');

/** The reference code that the whole text spells, however it is spaced. */
export const readReferenceCode = (typed: string) =>
  new RegExp(`^CS[${ALPHABET}]{6}$`).exec(withoutSeparators(typed))?.[0] ?? null;

/** The code that the whole text spells, however it is spaced and with or without its prefix. */
function readPrefixedCode(prefix: string, typed: string): string | null {
  const half = `([${ALPHABET}]{4})`;
  const [whole, first = '', second = ''] =
    new RegExp(`^(?:${prefix})?${half}${half}$`).exec(withoutSeparators(typed)) ?? [];
  // Eight bare digits are a DNI.
  return whole && /\D/.test(whole) ? `${prefix}-${first}-${second}` : null;
}

export const readTrackingCode = (typed: string) => readPrefixedCode('SOL', typed);

export const readClaimNumber = (typed: string) => readPrefixedCode('SIN', typed);
