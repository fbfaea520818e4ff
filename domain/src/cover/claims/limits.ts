// Limits are per person and policy year. A claim counts in the year of its first day.
import type { Interval, Term } from '../../membership/types';
import type { Relative } from '../../people/members/relative';
import { addDays, addMonths, type Day } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';
import { MAX_PAID_DAYS } from '../benefits/hospital-stay';
import type { Exclusion } from '../underwriting/records';
import { CLAIM_TYPES } from './claim-types';
import type { Claim } from './records';

/** It runs from an anniversary of the holder's entry or, when that is unknown, of our first day. */
export function policyYearOf(term: Pick<Term, 'enteredOn' | 'startsOn'>, day: Day): Interval {
  const first = term.enteredOn ?? term.startsOn;
  const anniversary = (years: number) => addMonths(first, 12 * years);
  const guess = Number(day.slice(0, 4)) - Number(first.slice(0, 4));
  const years = anniversary(guess) <= day ? guess : guess - 1;
  return { from: anniversary(years), through: addDays(anniversary(years + 1), -1) };
}

/** Someone who is added again has a new id, so a relative is known by their CUIL. */
export function isSamePerson(family: Relative[], a: string, b: string): boolean {
  const cuilOf = (personId: string) => family.find(({ id }) => id === personId)?.cuil;
  return a === b || (cuilOf(a) !== undefined && cuilOf(a) === cuilOf(b));
}

/** An exclusion lasts for its term, even if its person is taken off the policy and added again. */
export const exclusionsFor = (
  exclusions: readonly Exclusion[],
  family: Relative[],
  personId: string,
  termId: number | null,
) =>
  exclusions.filter(
    (each) => each.termId === termId && isSamePerson(family, each.personId, personId),
  );

export type Counted = Pick<Claim, 'personId' | 'benefit' | 'eventOn' | 'instalments'>;

export const paidDaysOf = ({ instalments }: Pick<Claim, 'instalments'>) =>
  instalments.flatMap(({ days }) => days);

export const totalOf = ({ instalments }: Pick<Claim, 'instalments'>) =>
  sumOf(instalments.map(({ amount }) => amount));

export interface Usage {
  indemnity: Centavos;
  stayDays: number;
  newbornDays: number;
}

/** What was accepted for a person in a year, whether or not it has been paid yet. */
export function usageIn(
  year: Interval,
  claims: readonly Counted[],
  family: Relative[],
  personId: string,
): Usage {
  const inPool = (pool: string) =>
    claims.filter(
      (claim) =>
        CLAIM_TYPES[claim.benefit].pool === pool &&
        isSamePerson(family, claim.personId, personId) &&
        year.from <= claim.eventOn &&
        claim.eventOn <= year.through,
    );
  return {
    indemnity: sumOf(inPool('indemnity').map(totalOf)),
    stayDays: inPool('stay-days').flatMap(paidDaysOf).length,
    newbornDays: inPool('newborn-days').flatMap(paidDaysOf).length,
  };
}

/** For the account's screens. `used.stayDays` is the estimator's `daysAlreadyPaid`. */
export function limitsLeft(
  term: Pick<Term, 'enteredOn' | 'startsOn'>,
  family: Relative[],
  claims: readonly Counted[],
  personId: string,
  day: Day,
) {
  const year = policyYearOf(term, day);
  const used = usageIn(year, claims, family, personId);
  return {
    year,
    used,
    stayDaysLeft: Math.max(0, MAX_PAID_DAYS - used.stayDays),
    /** Takes the benefit's own limit, which differs between benefits after a change of plan. */
    indemnityLeft: (limit: Centavos): Centavos => Math.max(0, limit - used.indemnity),
  };
}
