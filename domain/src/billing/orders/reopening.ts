// A term whose payments were all taken back can still take money, so that a correction loses nothing.
import { GRACE_DAYS } from '../../catalogue/policy';
import { runningTerm } from '../../membership/standing';
import type { TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { addDays, type Day } from '../../shared/calendar/days';
import { isOfTerm } from './purchase';

export interface DatedMoney {
  paidOn: Day;
  /** The reversed entry under which this same money counted before. */
  replaces?: string | null;
}

/** The first day without cover of a term that is over. */
export const closingDayOf = ({ states, startsOn }: TermSummary) => states.at(-1)?.from ?? startsOn;

/**
 * The void term that this money takes up again, instead of opening a new one. The same money always
 * does. Other money does if it is paid before the term's own ending, and within a grace period of
 * the undoing. A new declaration means a new term.
 */
export function termToReopen(member: Member, { paidOn, replaces }: DatedMoney): TermSummary | null {
  const { term } = member.membership;
  if (!term?.isVoid || !isOfTerm(member.declaration, term)) return null;
  if (replaces) return term;
  const ending = member.terms.at(-1)?.ending;
  if (ending && ending.endsOn <= paidOn) return null;
  return paidOn <= addDays(closingDayOf(term), GRACE_DAYS) ? term : null;
}

/** The term that a renewal can go to, even if a reversal ended it while the renewal was in review. */
export function termTakingRenewal(member: Member, money: DatedMoney): TermSummary | null {
  const { term } = member.membership;
  // A day's entries count together, so money of the reversal's own day keeps the term running.
  if (term?.ending?.reason === 'unpaid' && term.ending.endsOn === money.paidOn) return term;
  return runningTerm(member.membership, money.paidOn) ?? termToReopen(member, money);
}
