import { fullName, type Member } from '../../people/members/records';
import type { Day, Instant } from '../../shared/calendar/days';
import { assess, type ClaimSetting } from './assessment';
import { paidDaysOf } from './limits';
import { personNameOf } from './new-claim';
import { outlivesHolder } from './payee';
import {
  awaitsSecondLook,
  claimOn,
  isBeingJudged,
  memberMay,
  reviewerMay,
  withDerivedFields,
} from './progress';
import type { Assessment, Claim, FlagCause } from './records';

/** Why a reviewer should look again, given the assessment as it would be now. */
function causeToFlag(claim: Claim, now: Assessment): FlagCause | null {
  const before = claim.assessment;
  // A reviewer already has it in hand, and may be the one who changed its facts.
  if (awaitsSecondLook(claim) && claim.instalments.length === 0) return null;
  if (claim.status === 'rejected') return now.limit > before.limit ? 'cover-changed' : null;
  if (now.reversedPremiums.some((id) => !before.reversedPremiums.includes(id)))
    return 'premium-reversed';
  if (claim.amount === null) return null;
  return now.limit === before.limit ? null : 'cover-changed';
}

const paysDaysAfterDischarge = (claim: Claim) =>
  paidDaysOf(claim).some((day) => claim.dischargedOn && day > claim.dischargedOn);

/**
 * Brings a claim up to today and to the member's records: silence, the assessment, and a flag when
 * what it rested on has changed. A settled claim keeps the assessment that it was decided on.
 */
export function refreshClaim(
  stored: Claim,
  member: Member,
  setting: ClaimSetting,
  at: Instant,
): Claim {
  const { today } = setting;
  const claim = claimOn(stored, today, at);
  if (claim.status === 'withdrawn') return withDerivedFields(claim, today);
  const assessment = assess(claim, setting);
  const cause = causeToFlag(claim, assessment);
  const flag = cause ? { cause, on: today } : claim.flag;
  const { payee } = claim;
  const losesPayee = payee && memberMay(claim).setPayee && !outlivesHolder(member, claim, payee);
  return withDerivedFields(
    {
      ...claim,
      flag,
      payee: losesPayee ? null : payee,
      assessment:
        flag || isBeingJudged(claim) || reviewerMay(claim).addInstalment
          ? assessment
          : claim.assessment,
      holderName: fullName(member),
      personName: personNameOf(member, claim.personId),
    },
    today,
  );
}

/** A discharge that is told late may fall before days that were already accepted. */
export const flagIfOverpaid = (before: Claim, after: Claim, today: Day): Claim =>
  after.dischargedOn !== before.dischargedOn && paysDaysAfterDischarge(after)
    ? { ...after, flag: { cause: 'overpaid', on: today } }
    : after;
