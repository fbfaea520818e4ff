import { addDays, latest, type Day } from '../../shared/calendar/days';
import { GRACE_DAYS } from '../../catalogue/policy';
import type { Member } from '../../people/members/records';
import { isOfTerm, unusedDeclaration } from './purchase';
import type { Term } from '../../membership/types';

/** The term that a first payment opens. It never starts before its declaration. */
export function nextTerm(
  member: Member,
  paidOn: Day,
  { policyNumber, priceNotices }: Pick<Term, 'policyNumber' | 'priceNotices'>,
): Term {
  const declaration = unusedDeclaration(member);
  if (!declaration) throw new Error('A term cannot open without a declaration');
  const anchor = latest(paidOn, declaration.declaredOn);
  // Undoing an approval to correct its day must not undo a cancellation.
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
