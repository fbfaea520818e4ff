// What can never be true of stored claims. `npm run verify` reports it, without saying of what benefit.
import { PLANS } from '../../catalogue/plans';
import type { Relative } from '../../people/members/relative';
import { MAX_PAID_DAYS } from '../benefits/hospital-stay';
import { isSamePerson, paidDaysOf, totalOf, usageIn } from './limits';
import type { Claim } from './records';

function passesLimit(claim: Claim, claims: readonly Claim[], family: Relative[]): boolean {
  const { policyYear, termId } = claim.assessment;
  if (!policyYear || claim.instalments.length === 0) return false;
  const ofTerm = claims.filter(({ assessment }) => assessment.termId === termId);
  const used = usageIn(policyYear, ofTerm, family, claim.personId);
  const limits = ofTerm.map(({ assessment: { planId } }) =>
    planId ? PLANS[planId].indemnityLimit : 0,
  );
  return (
    used.indemnity > Math.max(...limits) ||
    Math.max(used.stayDays, used.newbornDays) > MAX_PAID_DAYS
  );
}

function paysDayTwice(claim: Claim, claims: readonly Claim[], family: Relative[]): boolean {
  const days = claims
    .filter(
      ({ benefit, personId }) =>
        benefit === claim.benefit && isSamePerson(family, personId, claim.personId),
    )
    .flatMap(paidDaysOf);
  return paidDaysOf(claim).some((day) => days.indexOf(day) !== days.lastIndexOf(day));
}

/** `claims` are all of the member's, this one included. */
export const claimProblems = (claim: Claim, claims: readonly Claim[], family: Relative[]) =>
  [
    (claim.amount ?? 0) !== totalOf(claim) && 'its amount is not the sum of its instalments',
    passesLimit(claim, claims, family) && "passes the person's limit for the year",
    paysDayTwice(claim, claims, family) && 'pays for something that is paid twice',
  ].filter((problem) => typeof problem === 'string');
