import { entryAgeProblem, type AgeProblem } from '../../catalogue/eligibility';
import type { PlanId } from '../../catalogue/plans';
import { runningTerm } from '../../membership/standing';
import type { Term } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { canChangePlan } from './quote';

/** Members who came from elsewhere may lack a CUIL or the consent, and are asked for them first. */
export const lacksProfileData = ({ cuil, healthConsent }: Member) => cuil === '' || !healthConsent;

/** The term opened on it, or it was handed in during the term. */
export const isOfTerm = (declaration: Member['declaration'], term: Term) =>
  term.declarationId === declaration?.id || term.id === declaration?.termId;

/** The declaration on which a new term could open. Each term uses one up. */
export function unusedDeclaration({
  declaration,
  membership: { term },
}: Pick<Member, 'declaration' | 'membership'>) {
  const isUsed = term && !term.isVoid && isOfTerm(declaration, term);
  return isUsed || declaration?.isOutdated ? null : declaration;
}

/** The same, unless an admin has asked for another. */
export const readyDeclaration = (member: Member) =>
  member.declarationRequestedOn ? null : unusedDeclaration(member);

/** A declaration can be handed in, or replaced, until a payment opens the term, and then on request. */
export const canDeclare = (member: Member, today: Day) =>
  !runningTerm(member.membership, today) || Boolean(member.declarationRequestedOn);

/** Only entering waits for a declaration. A renewal never does. */
export const needsDeclaration = (member: Member, today: Day) =>
  !runningTerm(member.membership, today) && !readyDeclaration(member);

/** Age is checked at entry and at a change of plan, never at a plain renewal. */
export function ageProblemFor(member: Member, planId: PlanId, today: Day): AgeProblem | null {
  const term = runningTerm(member.membership, today);
  const keepsPlan = term?.renewsAs.planId === planId || !canChangePlan(member.membership, today);
  return keepsPlan ? null : entryAgeProblem(planId, member.birthDate, today);
}
