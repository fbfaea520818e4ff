import { standingOn, startDates } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { insuredPeople } from './insured-people';

type PharmacyDiscount =
  /** `unknown-entry` is an imported holder's, and `ends-first` is for cover that stops before its first day. */
  | { status: 'no-cover' | 'unknown-entry' | 'ends-first' }
  | { status: 'available' | 'waiting'; from: Day };

/** Whether one insured person can use the pharmacy discount on a day. */
export function pharmacyDiscountOn(member: Member, personId: string, day: Day): PharmacyDiscount {
  const standing = standingOn(member.membership, day);
  if (!('term' in standing) || !isCovered(standing.state)) return { status: 'no-cover' };
  const person = insuredPeople(member, standing.term, day).find(({ id }) => id === personId);
  if (!person) return { status: 'no-cover' };
  if (!person.enteredOn) return { status: 'unknown-entry' };
  const from = startDates(person.enteredOn).benefits;
  if (from <= day) return { status: 'available', from };
  return person.endsOn && person.endsOn <= from
    ? { status: 'ends-first' }
    : { status: 'waiting', from };
}

export function describeDiscount(discount: PharmacyDiscount) {
  switch (discount.status) {
    case 'available':
      return `Ya puede usarlo: rige desde el ${formatDay(discount.from)}.`;
    case 'waiting':
      return `Podrá usarlo desde el ${formatDay(discount.from)}.`;
    case 'unknown-entry':
      return 'Rige desde el primer día del mes siguiente a su ingreso.';
    case 'ends-first':
      return 'La cobertura finaliza antes de que empiece a regir.';
    case 'no-cover':
      return 'No rige mientras no haya cobertura.';
  }
}
