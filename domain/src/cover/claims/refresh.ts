import { fullName, type Member } from '../../people/members/records';
import type { Day, Instant } from '../../shared/calendar/days';
import { assess, type ClaimSetting } from './assessment';
import { CLAIM_TYPES } from './claim-types';
import { withinLife } from './footing';
import { paidDaysOf, totalOf } from './limits';
import { personOf } from './new-claim';
import { outlivesHolder } from './payee';
import {
  awaitsSecondLook,
  claimOn,
  isBeingJudged,
  memberMay,
  reviewerMay,
  withDerivedFields,
} from './progress';
import type { Assessment, Claim, FlagCause, Grounds } from './records';

/** Why a reviewer should look again, given the assessment as it would be now. */
function causeToFlag(claim: Claim, before: Grounds, now: Assessment): FlagCause | null {
  // A reviewer already has it in hand, and may be the one who changed its facts.
  if (awaitsSecondLook(claim) && claim.instalments.length === 0) return null;
  const hasGained = now.limit > before.limit;
  if (claim.status === 'rejected' || claim.amount === 0) return hasGained ? 'cover-changed' : null;
  if (now.reversedPremiums.some((id) => !before.reversedPremiums.includes(id)))
    return 'premium-reversed';
  return claim.amount === null || now.limit === before.limit ? null : 'cover-changed';
}

const paysDaysAfterDischarge = (claim: Claim) =>
  paidDaysOf(claim).some((day) => claim.dischargedOn && day > claim.dischargedOn);

/** A stay's ceiling has just fallen below what was accepted, as when a death is recorded late. */
const isNewlyOverpaid = (claim: Claim, now: Assessment) =>
  CLAIM_TYPES[claim.benefit].pool !== 'indemnity' &&
  now.maxPayable < claim.assessment.maxPayable &&
  (now.maxPayable < totalOf(claim) || paysDaysAfterDischarge(claim));

/** A flag about cover goes by itself once its cause does, as when an undone approval is given again. */
function flagOf(claim: Claim, now: Assessment, today: Day): Claim['flag'] {
  if (claim.flag?.cause === 'overpaid') return claim.flag;
  const { limit, reversedPremiums } = claim.flag?.before ?? claim.assessment;
  const before = { limit, reversedPremiums };
  const cause = causeToFlag(claim, before, now);
  if (cause) return { cause, on: claim.flag?.on ?? today, before };
  return !claim.flag && isNewlyOverpaid(claim, now) ? { cause: 'overpaid', on: today } : null;
}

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
  const flag = flagOf(withinLife(member, claim), assessment, today);
  const person = personOf(member, claim.personId);
  const { payee } = claim;
  const losesPayee = payee && memberMay(claim).setPayee && !outlivesHolder(member, claim, payee);
  return withDerivedFields(
    {
      ...claim,
      flag,
      payee: losesPayee ? null : payee,
      assessment:
        flag || claim.flag || isBeingJudged(claim) || reviewerMay(claim).addInstalment
          ? assessment
          : claim.assessment,
      holderName: fullName(member),
      // A request to insure someone can be dropped, and then only the claim has their name.
      personName: person ? fullName(person) : claim.personName,
    },
    today,
  );
}

/** A discharge that is told late may fall before days that were already accepted. */
export const flagIfOverpaid = (before: Claim, after: Claim, today: Day): Claim =>
  after.dischargedOn !== before.dischargedOn && paysDaysAfterDischarge(after)
    ? { ...after, flag: { cause: 'overpaid', on: today } }
    : after;
