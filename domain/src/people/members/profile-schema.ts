import { boolean, object } from 'yup';
import { addMonths, type Day } from '../../shared/calendar/days';
import { readCuil, type CuilError } from '../../shared/identifiers/cuil';
import { readDni } from '../../shared/identifiers/dni';
import { readPhone } from '../../shared/identifiers/phone';
import { accept } from '../../shared/reading';
import { dayWithin, oneOf, readable, REQUIRED, text } from '../../shared/schema/fields';
import { GENDERS } from './records';

const MAX_AGE = 120;

const CUIL_MESSAGES: Record<CuilError, string> = {
  empty: REQUIRED,
  format: 'El CUIL solo lleva números y guiones',
  length: 'El CUIL tiene 11 dígitos, como 20-12345678-6',
  prefix: 'El CUIL de una persona empieza con 20, 23, 24 o 27',
  company: 'Ese CUIT es de una empresa. Escriba el CUIL del titular',
  checksum: 'El CUIL no es válido: revise que no haya un dígito cambiado',
};

const explainCuil = (cause: CuilError, typed: string) =>
  readDni(typed).ok
    ? 'Eso parece un DNI. Escriba el CUIL completo, de 11 dígitos'
    : CUIL_MESSAGES[cause];

export const optionalCuil = () => readable(readCuil, explainCuil);

export const optionalPhone = () =>
  readable(readPhone, () => 'Escriba el teléfono con código de área, como 11 5555-0123');

// An Argentine DNI spells every name in Latin letters; these scripts are all that our PDFs print.
const NAME = /^(?=.*\p{L})[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M} .,'’ʼ´`·-]+$/u;

const name = () =>
  text(80).matches(NAME, {
    message: 'Escríbalo como figura en su DNI, con letras latinas y sin números ni símbolos',
    excludeEmptyString: true,
  });

/** Empty, or 0, for no producer. */
export const producerDni = () =>
  readable(
    (typed) => (typed === '0' ? accept('') : readDni(typed)),
    () => 'El DNI del productor tiene 7 u 8 dígitos',
  ).default('');

const NO_CONSENT = 'Necesitamos su consentimiento para tratar sus datos de salud';

export const profileSchema = (today: Day) =>
  object({
    firstName: name(),
    lastName: name(),
    cuil: optionalCuil().required(REQUIRED),
    birthDate: dayWithin({ min: addMonths(today, -12 * MAX_AGE), max: today }).required(REQUIRED),
    gender: oneOf(GENDERS),
    phone: optionalPhone().required(REQUIRED),
    country: text(60),
    city: text(80),
    address: text(160),
    producerDni: producerDni(),
    healthConsent: boolean().typeError(NO_CONSENT).required(NO_CONSENT).isTrue(NO_CONSENT),
  });
