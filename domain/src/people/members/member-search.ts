import { readReferenceCode } from '../../shared/identifiers/codes';
import { dniOf, readCuil } from '../../shared/identifiers/cuil';
import { readDni } from '../../shared/identifiers/dni';
import { nameKeyOf } from '../../shared/identifiers/name-key';
import { localNumberOf, phoneKey, readPhone } from '../../shared/identifiers/phone';
import { fold, keyMapOf, nameWords, searchKeys } from '../../shared/identifiers/search-keys';
import { fullName, type Member } from './records';
import type { Relative } from './relative';

const SHORTEST_EMAIL_START = 3;
const LONGEST_EMAIL_START = 40;
const MAX_TERMS = 6;

/** A start made of digits alone is left out, or it could pass for someone else's DNI. */
const emailStarts = (email: string) =>
  Array.from({ length: Math.min(email.length, LONGEST_EMAIL_START) }, (_, end) =>
    email.slice(0, end + 1),
  ).filter((start) => start.length >= SHORTEST_EMAIL_START && /\D/.test(start));

/** Marked, so that a phone is never taken for another number. */
const wholePhoneKey = (phone: string) => (phone ? `tel-${phoneKey(phone.replace(/\D/g, ''))}` : '');

/** A phone without its area code looks like a DNI or a policy, so it has the keys that they would. */
export function localPhoneKeys(phone: string): string[] {
  const local = localNumberOf(phone);
  return local ? [local, `15${local}`].map(numberKey) : [];
}

export const relativeKeys = ({ cuil, phone = '', ...name }: Relative) =>
  searchKeys(fullName(name), [cuil, dniOf(cuil), wholePhoneKey(phone), ...localPhoneKeys(phone)]);

/** What a member can be found by. */
export function searchFieldsOf(
  member: Member,
): Pick<Member, 'searchKeys' | 'searchWords' | 'searchHousehold' | 'nameKey'> {
  const { cuil, email, phone, referenceCode, terms, family } = member;
  const policyNumbers = terms.map(({ policyNumber }) => policyNumber);
  const identifiers = [cuil, dniOf(cuil), referenceCode, ...policyNumbers, wholePhoneKey(phone)];
  const words = searchKeys(fullName(member), identifiers);
  return {
    searchKeys: [...new Set([...words, ...(email ? [email, ...emailStarts(email)] : [])])],
    nameKey: nameKeyOf(member),
    searchWords: Object.fromEntries(words.map((word) => [word, true])),
    searchHousehold: keyMapOf([...localPhoneKeys(phone), ...family.flatMap(relativeKeys)]),
  };
}

const LABELS =
  /\b(?:(?:dni|cuil|cuit|poliza|tel|telefono|cel|celular|nro|n(?=[°º]))[°º.:\s]*)+(?=\d|p[\s-]*\d)/g;
const NUMBER = /(?<![\p{L}\d])(?:p[\s\p{Pd}]*)?\d(?:[\d\s./_\p{Pd}]*\d)?(?![\p{L}\d])/gu;

function numberKey(typed: string): string {
  const digits = typed.replace(/\D/g, '');
  if (typed.startsWith('p')) return `p-${digits}`;
  const known = [readCuil(typed), readDni(digits)].find((reading) => reading.ok);
  return known?.value ?? typedPhoneKey(digits) ?? (digits.length === 9 ? `p-${digits}` : digits);
}

const PHONE = /^(?:(?:tel|cel)\p{L}*|whatsapp)?[.:\s]*([(+\d][\d\s.()+/\p{Pd}]*)$/u;
const PHONE_DIGITS = 10;

/** The key of a text that is just a phone with its area code. A valid CUIL is not one. */
function typedPhoneKey(text: string): string | null {
  const typed = PHONE.exec(text)?.[1] ?? '';
  const digits = typed.replace(/\D/g, '');
  const isInternational = typed.includes('+');
  if (!isInternational && (digits.length < PHONE_DIGITS || readCuil(digits).ok)) return null;
  const phone = readPhone(isInternational ? `+${digits}` : digits);
  return phone.ok ? wholePhoneKey(phone.value) : null;
}

/** The keys that typed text stands for. A member must have them all. */
export function searchTermsOf(typed: string): string[] {
  const text = fold(typed.replace(/\p{Cf}/gu, '')).trim();
  const email = /[^\s<>,;:"]*@[^\s<>,;"]*/.exec(text)?.[0];
  const whole = email ?? readReferenceCode(text)?.toLowerCase() ?? typedPhoneKey(text);
  if (whole) return [whole];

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
