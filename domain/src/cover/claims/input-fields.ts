import { array, boolean, number, object, type TestContext } from 'yup';
import { cbu } from '../../billing/payouts/account-fields';
import { optionalCuil } from '../../people/members/profile-schema';
import { addMonths, readDay, type Day } from '../../shared/calendar/days';
import { readCuit } from '../../shared/identifiers/cuil';
import type { Centavos } from '../../shared/money';
import { accept, reject } from '../../shared/reading';
import {
  dayWithin,
  id,
  oneOf,
  optionalText,
  readable,
  REQUIRED,
  text,
  textOf,
} from '../../shared/schema/fields';
import { MAX_PAID_DAYS } from '../benefits/hospital-stay';
import { CLAIM_BENEFITS } from './claim-types';
import { ACTIVITIES, DOCUMENT_NAMES, FRACTURE_SITES, keysOf, PAYEE_CAPACITIES } from './labels';

export const MAX_CLAIM_TEXT = 1000;
const MAX_BABIES = 9;
/** Only to catch a mistyped year. */
const YEARS_BACK = 50;
export const INVALID = 'Este dato no es válido';

/** A form sends an empty text for what was left blank, and a program may send a null. */
const blankAsAbsent = (value: unknown, typed: unknown) =>
  typed === '' || typed === null ? undefined : value;

export const pastDay = (today: Day) =>
  dayWithin({ min: addMonths(today, -12 * YEARS_BACK), max: today });
export const optionalDay = (today: Day) => pastDay(today).transform(blankAsAbsent);
export const optionalNote = () => optionalText(MAX_CLAIM_TEXT).transform(blankAsAbsent);
export const flag = () => boolean().typeError(INVALID);

export const choice = <Value extends string>(values: readonly Value[]) =>
  textOf<Value>(64).transform(blankAsAbsent).oneOf(values, 'Elija una de las opciones');

export function count(min: number, max: number) {
  const message = `Escriba un número entero de ${min} a ${max}`;
  return number()
    .transform(blankAsAbsent)
    .typeError(message)
    .integer(message)
    .min(min, message)
    .max(max, message);
}

const amount = () =>
  number<Centavos>()
    .transform(blankAsAbsent)
    .typeError('El importe debe ser un número')
    .integer('El importe va en centavos, sin decimales')
    .min(0, 'El importe no puede ser negativo');

/** A half-typed day has its own error, and no other day is before or after it. */
function eventOf({ parent }: TestContext): Day | undefined {
  const { eventOn } = parent as { eventOn?: unknown };
  const reading = readDay(typeof eventOn === 'string' ? eventOn : '');
  return reading.ok ? reading.value : undefined;
}

const notAfterEvent = (day: Day | undefined, context: TestContext) =>
  !day || day <= (eventOf(context) ?? day);
export const notBeforeEvent = (day: Day | undefined, context: TestContext) =>
  !day || day >= (eventOf(context) ?? day);

function readStudyCode(typed: string) {
  const digits = /^(\d\d)[ .-]?(\d\d)[ .-]?(\d\d)$/.exec(typed);
  return digits ? accept(digits.slice(1).join('.')) : reject('format' as const);
}

export const facts = (today: Day) => ({
  personId: id(),
  benefit: oneOf(CLAIM_BENEFITS),
  eventOn: pastDay(today).required(REQUIRED),
  dischargedOn: optionalDay(today).test(
    'order',
    'El alta no puede ser anterior al primer día',
    notBeforeEvent,
  ),
  fractureSite: choice(keysOf(FRACTURE_SITES)),
  bornOn: optionalDay(today).test(
    'order',
    'El nacimiento no puede ser posterior a la internación',
    notAfterEvent,
  ),
  babies: count(1, MAX_BABIES),
  activities: array(oneOf(keysOf(ACTIVITIES)))
    .transform(blankAsAbsent)
    .typeError(INVALID),
  replacesFrom: optionalDay(today).test(
    'order',
    'La anterior no puede ser posterior a esta',
    notAfterEvent,
  ),
  studyCode: readable(
    readStudyCode,
    () => 'Escriba el código con seis dígitos, como 21.02.01',
  ).transform(blankAsAbsent),
});

export const report = (today: Day) => ({
  requestId: id(),
  ...facts(today),
  description: text(MAX_CLAIM_TEXT),
  lateReason: optionalNote(),
});

export const payee = () =>
  object({
    claimId: id(),
    /** Without it, the usual one: the adult insured, or a minor's parent. */
    capacity: choice(keysOf(PAYEE_CAPACITIES)),
    holderName: text(120),
    taxId: text(64).when('capacity', ([capacity]) =>
      (capacity === 'facility'
        ? readable(readCuit, () => 'El CUIT no es válido: revise sus 11 dígitos')
        : optionalCuil()
      ).required(REQUIRED),
    ),
    cbu: cbu(),
  });

export const document = () =>
  object({
    claimId: id(),
    uploadId: id(),
    kind: choice(keysOf(DOCUMENT_NAMES)),
    fileName: optionalText(255),
  });

export const removal = () => object({ claimId: id(), documentId: id() });

/** `days` is for a stay of which only the first days are recognised. `isLast` ends the instalments. */
export const pricing = () => ({ amount: amount(), days: count(1, MAX_PAID_DAYS), isLast: flag() });
