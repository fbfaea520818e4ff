import { GRACE_DAYS } from '../../catalogue/policy';
import type { Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { addDays, latest, type Day } from '../../shared/calendar/days';
import { isOfTerm, unusedDeclaration } from './purchase';

/** The term that a first payment opens. It never starts before its declaration. */
export function nextTerm(
  member: Member,
  paidOn: Day,
  { policyNumber, priceNotices }: Pick<Term, 'policyNumber' | 'priceNotices'>,
): Term {
  const declaration = unusedDeclaration(member);
  if (!declaration) throw new Error('A term cannot open without a declaration');
  const anchor = latest(paidOn, declaration.declaredOn);
  // A cancellation outlives a void term, even one that is too old to reopen.
  const voided = member.terms.findLast((term) => isOfTerm(declaration, term));
  // An imported member keeps their seniority if they pay within grace of the transfer in review.
  const isContinuous = anchor <= addDays(declaration.declaredOn, GRACE_DAYS);
  return {
    id: member.terms.length + 1,
    policyNumber,
    priceNotices,
    anchor,
    startsOn: anchor,
    enteredOn: (isContinuous ? declaration.enteredOn : null) ?? anchor,
    declarationId: declaration.id,
    ending: voided?.ending && voided.ending.endsOn > anchor ? voided.ending : null,
  };
}
