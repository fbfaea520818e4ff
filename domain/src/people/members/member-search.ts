import { dniOf, readCuil, readDni } from '../../shared/identifiers/cuil';
import { nameKeyOf } from '../../shared/identifiers/name-key';
import { fold, nameWords, searchKeys } from '../../shared/identifiers/search-keys';
import { fullName, type Member } from './records';

const SHORTEST_EMAIL_START = 3;
const LONGEST_EMAIL_START = 40;
const MAX_TERMS = 6;

/** A start made of digits alone is left out, or it could pass for someone else's DNI. */
const emailStarts = (email: string) =>
  Array.from({ length: Math.min(email.length, LONGEST_EMAIL_START) }, (_, end) =>
    email.slice(0, end + 1),
  ).filter((start) => start.length >= SHORTEST_EMAIL_START && /\D/.test(start));

/** What a member can be found by. */
export function searchFieldsOf(
  member: Member,
): Pick<Member, 'searchKeys' | 'searchWords' | 'nameKey'> {
  const { cuil, email, referenceCode, terms } = member;
  const policyNumbers = terms.map(({ policyNumber }) => policyNumber);
  const words = searchKeys(fullName(member), [cuil, dniOf(cuil), referenceCode, ...policyNumbers]);
  return {
    searchKeys: [...new Set([...words, email, ...emailStarts(email)])],
    nameKey: nameKeyOf(member),
    searchWords: Object.fromEntries(words.map((word) => [word, true])),
  };
}

const LABELS = /\b(?:(?:dni|cuil|cuit|poliza|nro|n(?=[°º]))[°º.:\s]*)+(?=\d|p[\s-]*\d)/g;
const NUMBER = /(?<![\p{L}\d])(?:p[\s\p{Pd}]*)?\d(?:[\d\s./_\p{Pd}]*\d)?(?![\p{L}\d])/gu;

function numberKey(typed: string): string {
  const digits = typed.replace(/\D/g, '');
  if (typed.startsWith('p')) return `p-${digits}`;
  const known = [readCuil(typed), readDni(digits)].find((reading) => reading.ok);
  return known?.value ?? (digits.length === 9 ? `p-${digits}` : digits);
}

/** The keys that typed text stands for. A member must have them all. */
export function searchTermsOf(typed: string): string[] {
  const text = fold(typed.replace(/\p{Cf}/gu, '')).trim();
  const email = /[^\s<>,;:"]*@[^\s<>,;"]*/.exec(text)?.[0];
  if (email) return [email];

  const unlabelled = text.replace(LABELS, ' ');
  const numbers = (unlabelled.match(NUMBER) ?? []).map(numberKey);
  const tokens = unlabelled.replace(NUMBER, ' ').split(/\s+/).filter(Boolean);
  // Such as ana.perez or ana_85. An initial's full stop, as in "J.", is no part of an address.
  const isEmailStart = /^\S+[._+]\S+$/.test(text) && /\p{L}/u.test(text.replace(/^p/, ''));
  if (isEmailStart && tokens.length > 0 && unlabelled === text) return [text];

  const words = tokens.flatMap((token) =>
    /\d/.test(token) ? [token.replace(/[^\p{L}\d-]/gu, '')] : nameWords(token),
  );
  return [...new Set([...numbers, ...words])].slice(0, MAX_TERMS);
}
