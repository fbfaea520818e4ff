import { array, boolean, number, object, type InferType } from 'yup';
import { PLAN_IDS } from '../../catalogue/plans';
import { BILLINGS } from '../../catalogue/prices';
import type { MembershipState } from '../../membership/types';
import { optionalCuil, profileSchema } from '../../people/members/profile-schema';
import { addMonths, readDay, type Day } from '../../shared/calendar/days';
import { readPhone } from '../../shared/identifiers/phone';
import type { Centavos } from '../../shared/money';
import {
  day,
  dayWithin,
  email,
  oneOf,
  optionalText,
  readable,
  REQUIRED,
  text,
} from '../../shared/schema/fields';

/** A slip in the year must not give years of cover, or bury a member who is paid up. */
const CHARGE_MONTHS = { back: 120, ahead: 25 };
const FIRST_ENTRY_DAY = '1980-01-01';
const MAX_TRANSFERS = 10;

const INVALID = 'Este dato no es válido';

const flag = () => boolean().typeError(INVALID).default(false);

const chargeDate = (today: Day) =>
  day().test('plausible', (value = '', { createError }) => {
    if (!readDay(value).ok) return true;
    if (value > addMonths(today, CHARGE_MONTHS.ahead))
      return createError({ message: `Faltan más de ${CHARGE_MONTHS.ahead} meses: revise el año` });
    return (
      value >= addMonths(today, -CHARGE_MONTHS.back) ||
      createError({ message: `Pasaron más de ${CHARGE_MONTHS.back / 12} años: revise el año` })
    );
  });

export const importedTransferSchema = (today: Day) =>
  object({
    bankReference: text(60),
    amount: number<Centavos>()
      .typeError(INVALID)
      .required(REQUIRED)
      .integer(INVALID)
      .positive('El monto debe ser mayor que cero'),
    paidOn: dayWithin({ min: addMonths(today, -CHARGE_MONTHS.back), max: today }).required(
      REQUIRED,
    ),
  }).typeError(INVALID);

/** One member of the previous system, which left contact details and even the CUIL optional. */
export const importedMemberSchema = (today: Day) =>
  profileSchema(today)
    .pick(['firstName', 'lastName', 'birthDate', 'gender', 'producerDni'])
    .shape({
      email: email(),
      cuil: optionalCuil().default(''),
      phone: readable(readPhone, () => 'El teléfono no es válido').default(''),
      country: optionalText(60).default(''),
      city: optionalText(80).default(''),
      address: optionalText(160).default(''),
      /** Null for an account that never bought. */
      planId: oneOf(PLAN_IDS).nullable().default(null),
      billing: oneOf(BILLINGS, 'Duración del plan no válida'),
      chargeDate: chargeDate(today).default(''),
      enteredOn: dayWithin({ min: FIRST_ENTRY_DAY, max: today }).default(''),
      /** The charge date was set for money that nobody has confirmed. */
      isUnpaid: flag(),
      /** Where the previous system keeps it: empty when not told, and null when there is none. */
      declarationLink: optionalText(2000).nullable().default(''),
      transfers: array(importedTransferSchema(today))
        .typeError(INVALID)
        .max(MAX_TRANSFERS, `Tiene más de ${MAX_TRANSFERS} transferencias pendientes`)
        .default([]),
    })
    .test('plan-and-date', ({ planId, chargeDate, isUnpaid }, { createError }) => {
      if (planId && !chargeDate && !isUnpaid)
        return createError({ path: 'chargeDate', message: 'Tiene un plan, y falta este dato' });
      if (!planId && chargeDate)
        return createError({ path: 'planId', message: 'Tiene fecha de cobro, y falta este dato' });
      return true;
    })
    .test('transfers', ({ planId, transfers }, { createError }) => {
      const message = 'Tiene una transferencia pendiente, y falta este dato';
      const isWaiting = Array.isArray(transfers) && transfers.length > 0;
      return !!planId || !isWaiting || createError({ path: 'planId', message });
    });

export type ImportedMember = InferType<ReturnType<typeof importedMemberSchema>>;
export type ImportedTransfer = ImportedMember['transfers'][number];

export interface ImportOutcome {
  /** `attached` gives the policy to an account that was already here. */
  action: 'created' | 'attached' | 'unchanged';
  state: MembershipState;
  isInvited: boolean;
  warnings: string[];
}

export const importSchemas = {
  importMember: (today: Day) =>
    importedMemberSchema(today).shape({ isPreview: flag(), invites: flag() }),
};

export interface ImportResults {
  /** A preview gives the same answer, and writes nothing. */
  importMember: ImportOutcome;
}
