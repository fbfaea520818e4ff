import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { accept, reject, type Reading } from '../reading';

/** Reads a phone as E.164. People leave out a mobile's 9 and 15, so its type is never checked. */
export function readPhone(text: string): Reading<string, 'empty' | 'invalid'> {
  if (text.trim() === '') return reject('empty');
  const phone = parsePhoneNumberFromString(text, 'AR');
  return phone?.isValid() ? accept<string>(phone.number) : reject('invalid');
}

/** Area code and number, which two spellings of one Argentine phone share. */
export const phoneKey = (phone: string) => phone.slice(-10);

/** An SMS to Argentina needs the mobile's 9, which people leave out. */
export const asMobile = (phone: string) => phone.replace(/^\+54(?!9)/, '+549');

export const phoneEnding = (phone: string) => phone.slice(-4);

export const formatPhone = (phone: string) =>
  parsePhoneNumberFromString(phone, 'AR')?.formatInternational() ?? phone;

/** An Argentine number as a neighbour dials it: the 6 to 8 digits after the area code. */
export const localNumberOf = (phone: string) =>
  /^\+54 (?:9 )?\d+ (\d+ \d+)$/.exec(formatPhone(phone))?.[1]?.replace(' ', '') ?? null;
