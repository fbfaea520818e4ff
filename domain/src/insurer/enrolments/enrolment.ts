import { ownAddressOf } from '../../people/members/care';
import { addDays, type Day } from '../../shared/calendar/days';
import type { PricedTerm } from '../../billing/prices/member-prices';
import type { PlanChoice } from '../../catalogue/prices';
import { GRACE_DAYS } from '../../catalogue/policy';
import { ageEndOf, insuredRelatives } from '../../cover/family/family-cover';
import type { Relation, Relative } from '../../people/members/relative';
import { stepOn } from '../../membership/timeline';
import type { TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { CoveredState } from '../../membership/covered-spans';
import type { ExportScope } from './export-options';

const PERSON_FIELDS = [
  'id',
  'cuil',
  'firstName',
  'lastName',
  'email',
  'city',
  'country',
  'address',
  'phone',
  'birthDate',
] as const;
const TERM_FIELDS = [
  'id',
  'policyNumber',
  'anchor',
  'monthsPaid',
  'enteredOn',
  'chargeDate',
  'ending',
  'states',
  'plans',
  'priceNotices',
] as const;

/** All that an export reads of a member, apart from `family` when that is asked for. */
export const ENROLMENT_FIELDS = [
  ...PERSON_FIELDS,
  'contactEmail',
  ...TERM_FIELDS.map((field) => `membership.term.${field}`),
];

type Person = Pick<Member, (typeof PERSON_FIELDS)[number]>;

export interface EnrolmentSource extends Person {
  membership: { term: Pick<TermSummary, (typeof TERM_FIELDS)[number]> };
  contactEmail?: string;
  family?: Member['family'];
}

/** A covered member, as the insurer is told of them. */
export interface Enrolment extends Person, PlanChoice, PricedTerm {
  policyNumber: string;
  chargeDate: Day;
  state: CoveredState;
  enteredOn: Day | null;
  /** The first day without cover, if an end is already set. */
  endsOn: Day | null;
  /** Set on a relative's row, whose id, contact details and plan are the holder's. */
  tie?: { relation: Relation; holderCuil: string };
}

/** Nobody with an earlier charge date is in the scope. */
export const earliestChargeDate = (scope: ExportScope, today: Day) =>
  scope === 'active' ? today : addDays(today, -GRACE_DAYS);

/** Null for someone outside the scope on that day, such as a member whose paid term was ended. */
export function enrolmentOf(
  { membership: { term }, contactEmail, ...person }: EnrolmentSource,
  scope: ExportScope,
  today: Day,
): Enrolment | null {
  const state = stepOn(term.states, today).value;
  if (state !== 'active' && (state !== 'grace' || scope === 'active')) return null;
  const { policyNumber, anchor, monthsPaid, plans, priceNotices, chargeDate, enteredOn } = term;
  return {
    ...person,
    // Never the carer's, which the insurer would take for the holder's own.
    email: ownAddressOf({ ...person, contactEmail }),
    ...stepOn(plans, today).value,
    policyNumber,
    anchor,
    monthsPaid,
    plans,
    priceNotices,
    chargeDate,
    state,
    enteredOn,
    endsOn: term.ending?.endsOn ?? null,
  };
}

/** A distant age limit is left out: beside the other children's, a blank would tell of a disability. */
function relativeEndOf(relative: Relative, holder: Enrolment): Day | null {
  const byAge = ageEndOf(relative);
  const isNear = byAge !== null && byAge <= addDays(holder.chargeDate, GRACE_DAYS);
  const ends = [holder.endsOn, relative.endsOn, isNear ? byAge : null];
  return ends.filter((day) => day !== null).sort()[0] ?? null;
}

/** The rows of the relatives who are covered along with a holder. */
export const relativeEnrolments = (
  { family = [], membership: { term } }: EnrolmentSource,
  holder: Enrolment,
  today: Day,
): Enrolment[] =>
  insuredRelatives(family, term.id, today).map((relative) => ({
    ...holder,
    firstName: relative.firstName,
    lastName: relative.lastName,
    cuil: relative.cuil,
    birthDate: relative.birthDate,
    enteredOn: relative.enteredOn,
    endsOn: relativeEndOf(relative, holder),
    tie: { relation: relative.relation, holderCuil: holder.cuil },
  }));
