import { PLANS } from '../../catalogue/plans';
import { standingOn } from '../../membership/standing';
import { isCovered } from '../../membership/states';
import { fullName, type Member } from '../../people/members/records';
import { HOLDER, type Relative } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { dniOf, formatDni } from '../../shared/identifiers/cuil';
import { relativesIn } from '../family/family-cover';

/** All that one person's card shows. It names nobody else and holds no health fact. */
export interface InsuredCardData {
  /** `HOLDER`, or a relative's id. */
  personId: string;
  name: string;
  firstName: string;
  /** With its dots. Empty for a member brought from elsewhere without a CUIL. */
  dni: string;
  plan: string;
  policyNumber: string;
  isCovered: boolean;
  /** Verifies this person alone. Null until `issueCards` has given them one. */
  code: string | null;
}

/** The holder's card, and then that of each relative on the policy. None without a policy. */
export function insuredCardsOf(member: Member, today: Day): InsuredCardData[] {
  const standing = standingOn(member.membership, today);
  if (!('term' in standing) || standing.term.isVoid) return [];
  const cardOf = (personId: string, person: Member | Relative): InsuredCardData => ({
    personId,
    name: fullName(person),
    firstName: person.firstName,
    dni: formatDni(dniOf(person.cuil)),
    plan: PLANS[standing.plan.planId].title,
    policyNumber: standing.term.policyNumber,
    isCovered: isCovered(standing.state),
    code: person.cardCode ?? null,
  });
  const relatives = relativesIn(member, today, ['covered', 'suspended']);
  return [cardOf(HOLDER, member), ...relatives.map((each) => cardOf(each.id, each))];
}
