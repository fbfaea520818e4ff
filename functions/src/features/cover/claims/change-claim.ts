import { withNewsRead, type Moment } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { flagIfOverpaid } from '@cobijo/domain/cover/claims/refresh';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { saveClaimCase, type ClaimCase } from '../../../core/claims/claim-case';
import { loadClaimCase } from '../../../core/ledger/review-claims';
import { loadMember } from '../../../core/stores/member-store';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';

export type Actor = 'member' | 'staff';

/** The same answer for a claim that does not exist and for someone else's. */
export function ownOrAny(context: Context, by: Actor, claim: Claim | null | undefined): Claim {
  if (claim && (by === 'staff' || claim.memberId === uidOf(context))) return claim;
  throw new Refusal('not-found', 'No encontramos ese siniestro.');
}

export const momentOf = ({ today, at }: Change, by: Actor): Moment => ({ on: today, at, by });

export async function loadClaim(change: Change, by: Actor, claimId: string) {
  const saved = await change.get(collections.claims.doc(claimId));
  const { memberId } = ownOrAny(change.context, by, saved);
  const claimCase = await loadClaimCase(change, await loadMember(change, memberId));
  const claim = claimCase.claims.find(({ id }) => id === claimId);
  return { claimCase, claim: ownOrAny(change.context, by, claim) };
}

/** `move` gets the claim as of today, so silence has accepted it even if the job has not run. */
export const changeClaim = (
  context: Context,
  by: Actor,
  claimId: string,
  move: (claim: Claim, now: Moment, claimCase: ClaimCase) => Claim,
) =>
  transact(context, async (change) => {
    const { claim, claimCase } = await loadClaim(change, by, claimId);
    const moved = move(
      by === 'staff' ? withNewsRead(claim) : claim,
      momentOf(change, by),
      claimCase,
    );
    await saveClaimCase(change, claimCase, flagIfOverpaid(claim, moved, change.today));
    return null;
  });
