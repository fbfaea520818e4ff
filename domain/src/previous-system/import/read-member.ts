import { addMonths, ageOn, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { findPlan } from '../../catalogue/find-plan';
import { ALL_PLANS } from '../../catalogue/plans';
import { BILLING_MONTHS, BILLING_NAMES, BILLINGS } from '../../catalogue/prices';
import { readPhone } from '../../shared/identifiers/phone';
import { STATE_NAMES } from '../../membership/states';
import type { ImportedMember } from './operations';
import { GENDER_NAMES, GENDERS } from '../../people/members/records';
import { digitsIn, isGarbled, isRounded, rawTextOf, textIn } from './cells';
import { squash, type MEMBER_COLUMNS } from './columns';
import { parseJson } from './json-rows';
import { paidChoiceIn } from './opening';
import { isUtcMidnight } from './read-day';
import type { RowCheck } from './row-check';

export type MemberField = keyof typeof MEMBER_COLUMNS;
type Check = RowCheck<MemberField>;

const ADULT_AGE = 18;
const TEXT_FIELDS = ['firstName', 'lastName', 'address', 'city', 'country', 'geolocation'] as const;
const PAID = ['1', 'true', STATE_NAMES.active, STATE_NAMES.grace].map(squash);
const UNPAID = ['0', 'false', 'Inactivo', STATE_NAMES.pending, STATE_NAMES.none].map(squash);

function placeIn(check: Check) {
  const { geolocation, city, country } = check.cells;
  const text = textIn(geolocation);
  // The previous server sometimes stored it with its quotes escaped.
  const once = parseJson(text) ?? parseJson(text.replaceAll('\\"', '"'));
  const place = typeof once === 'string' ? parseJson(once) : once;
  if (text && (typeof place !== 'object' || !place))
    check.warn('geolocation', 'No es un JSON con city y country, y no se usa');
  const part = (key: string) => {
    const value = (place as Record<string, unknown> | null | undefined)?.[key];
    return typeof value === 'string' ? textIn(value) : '';
  };
  return { city: textIn(city) || part('city'), country: textIn(country) || part('country') };
}

function phoneIn(check: Check): string {
  const text = digitsIn(check.cells.phone);
  const phone = readPhone(text.slice(0, 64));
  if (text && (!phone.ok || isRounded(text))) {
    check.warn('phone', 'No es un teléfono con código de área, y queda vacío');
    return '';
  }
  return phone.ok ? phone.value : '';
}

function genderIn(check: Check) {
  const text = squash(textIn(check.cells.gender));
  const gender = GENDERS.find((each) =>
    [each, GENDER_NAMES[each], each.charAt(0)].map(squash).includes(text),
  );
  if (text && !gender) check.warn('gender', `Queda como «${GENDER_NAMES.Other}»`);
  return gender ?? 'Other';
}

function planIn(check: Check) {
  const title = textIn(check.cells.planId);
  const plan = findPlan(title);
  if (title && !plan)
    check.refuse('planId', `No es ninguno de ${ALL_PLANS.map((each) => each.title).join(', ')}`);
  const text = squash(textIn(check.cells.billing));
  const billing = BILLINGS.find((each) => [each, BILLING_NAMES[each]].includes(text));
  if (text && !billing)
    check.refuse('billing', 'Duración del plan no válida. Use mensual, semestral o anual');
  return { planId: plan?.id ?? null, billing: billing ?? 'monthly' };
}

/** Here 0 is a value: the previous system's status until an admin approved the transfer. */
function isUnpaidIn(check: Check): boolean {
  const text = rawTextOf(check.cells.status).replace(/[.,]0+$/, '');
  if (UNPAID.includes(squash(text))) return true;
  if (textIn(text) && !PAID.includes(squash(text)))
    check.refuse('status', 'Use 1 si está pago y 0 si no');
  return false;
}

export const saysPaid = ({ cells }: Check) => PAID.includes(squash(cells.status ?? ''));

/** A row's cells as the operation takes them. The check is told of each that does not read. */
export function draftMember(check: Check) {
  const { cells } = check;
  for (const field of TEXT_FIELDS.filter((each) => isGarbled(cells[each])))
    check.refuse(field, 'Tiene acentos dañados. Guarde el original como CSV UTF-8');
  const cuil = digitsIn(cells.cuil);
  if (isRounded(cuil))
    check.refuse('cuil', 'La planilla lo redondeó. Vuelva al original y dele formato de texto');
  return {
    email: textIn(cells.email),
    firstName: textIn(cells.firstName),
    lastName: textIn(cells.lastName),
    cuil,
    birthDate: check.day('birthDate', 'birth'),
    gender: genderIn(check),
    phone: phoneIn(check),
    address: textIn(cells.address),
    ...placeIn(check),
    producerDni: digitsIn(cells.producerDni),
    ...planIn(check),
    chargeDate: check.day('chargeDate', 'moment'),
    enteredOn: check.day('enteredOn', 'typed'),
    isUnpaid: isUnpaidIn(check),
    declarationLink:
      cells.declarationLink === undefined ? '' : textIn(cells.declarationLink) || null,
  };
}

function warnOfChargeDate(check: Check, { chargeDate, billing }: ImportedMember, today: Day) {
  if (isUtcMidnight(check.cells.chargeDate))
    check.warn(
      'chargeDate',
      `En Buenos Aires todavía es el ${formatDay(chargeDate)}, y vale ese día`,
    );
  if (chargeDate > addMonths(today, BILLING_MONTHS[billing] + 1))
    check.warn(
      'chargeDate',
      `Es lejana para un plan ${BILLING_NAMES[billing]}. Si paga de otro modo, indíquelo en la columna facturacion`,
    );
}

/** What is odd about a row that reads well. */
export function reviewMember(check: Check, member: ImportedMember): void {
  const { today } = check.rules;
  const { cuil, planId, birthDate, enteredOn, chargeDate, declarationLink } = member;
  if (enteredOn && chargeDate && enteredOn > chargeDate)
    check.refuse('enteredOn', 'Es posterior a la fecha de cobro');
  if (enteredOn && enteredOn < birthDate) check.refuse('enteredOn', 'Es anterior al nacimiento');
  if (ageOn(birthDate, today) < ADULT_AGE) check.warn('birthDate', 'Es menor de edad');
  if (!planId) return;
  if (!cuil) check.warn('cuil', 'Falta, y se le pedirá antes de su próximo pago');
  if (paidChoiceIn(member)) {
    warnOfChargeDate(check, member, today);
    if (declarationLink === null)
      check.warn('declarationLink', 'No tiene. Puede pedírsela desde su ficha');
  } else if (declarationLink === null && member.transfers.length > 0) {
    check.warn('declarationLink', 'No tiene, y debe subirla antes de que se apruebe su pago');
  }
}
