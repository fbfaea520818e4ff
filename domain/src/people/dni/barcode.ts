import type { Day } from '../../shared/calendar/days';
import { readTypedDay } from '../../shared/calendar/typed-day';
import { readCuil } from '../../shared/identifiers/cuil';
import { PARTICLES } from '../../shared/identifiers/name-key';
import type { Gender } from '../members/records';

/** What the barcode of a DNI says of its holder. Null is what it does not say. */
export interface DniCard {
  firstName: string;
  lastName: string;
  dni: string;
  birthDate: Day | null;
  gender: Gender | null;
  cuil: string | null;
}

/** Where each field stands. Only the current layout may end in the CUIL's prefix and check digit. */
const CURRENT = { lastName: 1, firstName: 2, sex: 3, dni: 4, birthDate: 6, cuilEnds: 8 };
const OLDER = { dni: 1, lastName: 4, firstName: 5, birthDate: 7, sex: 8, cuilEnds: null };

/** An X says nothing of what its holder would answer. */
const GENDER_OF_SEX = new Map<string, Gender | null>([
  ['F', 'Female'],
  ['M', 'Male'],
  ['X', null],
]);

/** Numbers from the old libretas may be padded, or led by the holder's sex. */
const DNI = /^[FM]?0*([1-9]\d{5,7})$/;

/** The barcode is in capitals, and may spell Ñ as a passport does. */
const asName = (capitals: string) =>
  capitals
    .replaceAll('NXX', 'Ñ')
    .toLowerCase()
    .split(/\s+/)
    .map((word, at) =>
      at > 0 && PARTICLES.has(word)
        ? word
        : word.replace(/(?:^|['’-])\p{L}/gu, (initial) => initial.toUpperCase()),
    )
    .join(' ');

function cuilOf(dni: string, ends: string) {
  if (!/^\d{3}$/.test(ends)) return null;
  const cuil = readCuil(ends.slice(0, 2) + dni.padStart(8, '0') + ends.slice(2));
  return cuil.ok ? cuil.value : null;
}

function readLayout(fields: string[], layout: typeof CURRENT | typeof OLDER): DniCard | null {
  const field = (name: keyof typeof layout) => fields[layout[name] ?? fields.length] ?? '';
  const dni = DNI.exec(field('dni'))?.[1];
  const gender = GENDER_OF_SEX.get(field('sex'));
  const hasNames = [field('firstName'), field('lastName')].every((name) => /\p{L}/u.test(name));
  if (!dni || gender === undefined || !hasNames) return null;
  const birthDate = readTypedDay(field('birthDate'));
  return {
    firstName: asName(field('firstName')),
    lastName: asName(field('lastName')),
    dni,
    birthDate: birthDate.ok ? birthDate.value : null,
    gender,
    cuil: cuilOf(dni, field('cuilEnds')),
  };
}

/** Reads the text of a PDF417 barcode. Null when it is not a DNI's. */
export function readDniBarcode(text: string): DniCard | null {
  const fields = text.split('@').map((field) => field.replace(/\p{Cc}/gu, '').trim());
  return readLayout(fields, CURRENT) ?? readLayout(fields, OLDER);
}
