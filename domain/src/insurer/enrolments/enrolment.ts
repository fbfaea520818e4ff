import { addDays, type Day } from '../../shared/calendar/days';
import type { PlanId } from '../../catalogue/plans';
import { GRACE_DAYS } from '../../catalogue/policy';
import { insuredRelatives } from '../../cover/family/family-cover';
import type { Relation } from '../../people/members/relative';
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
const TERM_FIELDS = ['id', 'enteredOn', 'chargeDate', 'states', 'plans'] as const;

/** All that an export reads of a member, apart from `family` when that is asked for. */
export const ENROLMENT_FIELDS = [
  ...PERSON_FIELDS,
  ...TERM_FIELDS.map((field) => `membership.term.${field}`),
];

type Person = Pick<Member, (typeof PERSON_FIELDS)[number]>;

export interface EnrolmentSource extends Person {
  membership: { term: Pick<TermSummary, (typeof TERM_FIELDS)[number]> };
  family?: Member['family'];
}

/** A covered member, as the insurer is told of them. */
export interface Enrolment extends Person {
  planId: PlanId;
  chargeDate: Day;
  state: CoveredState;
  enteredOn: Day | null;
  /** Set on a relative's row, whose id, contact details and plan are the holder's. */
  tie?: { relation: Relation; holderCuil: string };
}

/** Nobody with an earlier charge date is in the scope. */
export const earliestChargeDate = (scope: ExportScope, today: Day) =>
  scope === 'active' ? today : addDays(today, -GRACE_DAYS);

/** Null for someone outside the scope on that day, such as a member whose paid term was ended. */
export function enrolmentOf(
  { membership: { term }, ...person }: EnrolmentSource,
  scope: ExportScope,
  today: Day,
): Enrolment | null {
  const state = stepOn(term.states, today).value;
  if (state !== 'active' && (state !== 'grace' || scope === 'active')) return null;
  const { planId } = stepOn(term.plans, today).value;
  return { ...person, planId, chargeDate: term.chargeDate, state, enteredOn: term.enteredOn };
}

/** The rows of the relatives who are covered along with a holder. */
export const relativeEnrolments = (
  { family = [], membership: { term } }: EnrolmentSource,
  holder: Enrolment,
  today: Day,
): Enrolment[] =>
  insuredRelatives(family, term.id, today).map(
    ({ firstName, lastName, cuil, birthDate, enteredOn, relation }) => ({
      ...holder,
      firstName,
      lastName,
      cuil,
      birthDate,
      enteredOn,
      tie: { relation, holderCuil: holder.cuil },
    }),
  );
