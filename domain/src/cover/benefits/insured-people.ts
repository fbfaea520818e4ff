import { earliest, type Day } from '../../shared/calendar/days';
import { endOf, insuredRelatives } from '../family/family-cover';
import { HOLDER } from '../../people/members/relative';
import { setEndOf } from '../../membership/ending-wording';
import type { TermSummary } from '../../membership/types';
import { fullName, type Member } from '../../people/members/records';

export interface InsuredPerson {
  /** `HOLDER`, or a relative's id. */
  id: string;
  name: string;
  /** Null for an imported holder whose entry day is unknown. */
  enteredOn: Day | null;
  /** The first day without cover, if one is already set. */
  endsOn: Day | null;
}

/** The holder first, and then each relative on the term's policy. */
export function insuredPeople(
  member: Pick<Member, 'firstName' | 'lastName' | 'family'>,
  term: TermSummary,
  today: Day,
): [InsuredPerson, ...InsuredPerson[]] {
  const holderEndsOn = setEndOf(term);
  const relatives = insuredRelatives(member.family, term.id, today).map((relative) => {
    const own = endOf(relative);
    const endsOn = own && holderEndsOn ? earliest(own, holderEndsOn) : (own ?? holderEndsOn);
    return { id: relative.id, name: fullName(relative), enteredOn: relative.enteredOn, endsOn };
  });
  return [
    { id: HOLDER, name: fullName(member), enteredOn: term.enteredOn, endsOn: holderEndsOn },
    ...relatives,
  ];
}
