import { isDeepStrictEqual } from 'node:util';
import { payoutIdOf, type Payout } from '@cobijo/domain/billing/payouts/records';
import { amountSettled } from '@cobijo/domain/billing/payouts/settle';
import { claimProblems } from '@cobijo/domain/cover/claims/claim-problems';
import { summaryOf, withDerivedFields } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { debtOf } from '../core/claims/claim-consequences';
import { checkFile } from './check-file';
import { dueInTime } from './rederive-member';
import type { Check, Review } from './review';

/** The member with the status of each claim worked out again. A lost claim stays listed, to be missed. */
export async function withClaimSummaries(review: Review, member: Member): Promise<Member> {
  const { change } = review;
  const claims = (await change.list(queries.claimsOf(member.id))).reverse();
  if (claims.length === 0 && !member.claims) return member;
  for (const claim of claims)
    for (const problem of claimProblems(claim, claims, member.family))
      review.fault(collections.claims.doc(claim.id), problem);
  const summaries = new Map((member.claims ?? []).map((summary) => [summary.id, summary]));
  for (const id of summaries.keys())
    if (!claims.some((claim) => claim.id === id))
      review.fault(
        collections.members.doc(member.id),
        `names ${collections.claims.doc(id)}, which is missing`,
      );
  for (const claim of claims)
    summaries.set(claim.id, summaryOf(withDerivedFields(claim, change.today)));
  return { ...member, claims: [...summaries.values()] };
}

/** Money is never repaired: a payout that is missing or differs may already have been sent. */
async function checkPayoutsOf(review: Review, claim: Claim): Promise<void> {
  for (const instalment of claim.instalments) {
    const { source, amount, account } = debtOf(claim, instalment);
    const path = collections.payouts.doc(payoutIdOf(source));
    const payout = await review.change.get(path);
    const agrees =
      payout?.amount === amount &&
      payout.status === (instalment.payment ? 'paid' : 'due') &&
      isDeepStrictEqual(payout.payment, instalment.payment) &&
      (payout.status === 'paid' || isDeepStrictEqual(payout.account, account));
    if (!agrees) review.fault(path, payout ? 'differs from its claim' : 'is missing');
  }
}

export const checkClaims: Check<Claim> = {
  from: collections.claims,
  async inspect(review, claim) {
    const { change } = review;
    const { memberId } = claim;
    const path = collections.claims.doc(claim.id);
    review.memberId = memberId;
    if (!(await change.get(collections.members.doc(memberId)))) {
      const erasure = await change.get(collections.erasures.doc(memberId));
      if (!erasure) review.fault(path, `its member ${memberId} is missing`);
      else if (erasure.finishedAt) review.fault(path, 'has outlived the erasure of its member');
      return;
    }
    for (const { sha256, size } of claim.documents)
      await checkFile(review, path, storagePaths.claimDocument(memberId, sha256), size);
    await checkPayoutsOf(review, claim);
    const derived = withDerivedFields(claim, change.today);
    const workDue = dueInTime(claim.workDue, derived.workDue, change.today);
    // An amount that disagrees with the instalments is a fault, which a repair must not hide.
    await review.expect(collections.claims, { ...derived, amount: claim.amount, workDue });
  },
};

/** Every payout has a source that asks for it. An erased member's payouts stay. */
export const checkPayouts: Check<Payout> = {
  from: collections.payouts,
  async inspect(review, payout) {
    const { id, source, status, memberId } = payout;
    const { change } = review;
    const path = collections.payouts.doc(id);
    if (id !== payoutIdOf(source)) review.fault(path, 'is not keyed by its source');
    // One that lost its instalment while it was in a payment file owes nothing.
    if (source.kind !== 'claim' || amountSettled(payout) === 0) return;
    const claim = await change.get(collections.claims.doc(source.id));
    if (status === 'cancelled' || claim?.instalments.some(({ part }) => part === source.part))
      return;
    const isErased = !!memberId && !!(await change.get(collections.erasures.doc(memberId)));
    // An erasure waits for what is owed, so only a payment that was undone can be due after one.
    if (!isErased || (status === 'due' && !payout.undone))
      review.fault(path, 'is owed by no claim');
  },
};
