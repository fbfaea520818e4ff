import { isDeepStrictEqual } from 'node:util';
import type { ClaimSetting } from '@cobijo/domain/cover/claims/assessment';
import { historyOf } from '@cobijo/domain/cover/claims/footing';
import { summaryOf } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { refreshClaim } from '@cobijo/domain/cover/claims/refresh';
import type { LedgerMovement } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../../platform/change';
import { updateMember } from '../stores/member-store';
import { applyClaimConsequences } from './claim-consequences';

/**
 * All of a member's claims, with what they are judged by. Every change to one reads them all in its
 * transaction, which is why two acceptances at once cannot pass a limit.
 */
export interface ClaimCase {
  member: Member;
  setting: ClaimSetting;
  /** As of today. */
  claims: Claim[];
  /** As they were read. */
  saved: Claim[];
}

export async function readClaimCase(
  change: Change,
  member: Member,
  ledger: readonly LedgerMovement[],
): Promise<ClaimCase> {
  const paths = (member.claims ?? []).map(({ id }) => collections.claims.doc(id));
  await change.prefetch(paths);
  const saved = await Promise.all(
    paths.map(async (path) => {
      const claim = await change.get(path);
      if (!claim) throw new Error(`The claim ${path} is missing`);
      return claim;
    }),
  );
  const exclusions = await change.list(queries.exclusionsOf(member.id));
  const setting = {
    history: historyOf(member, ledger),
    claims: saved,
    exclusions,
    today: change.today,
  };
  const claims = saved.map((claim) => refreshClaim(claim, member, setting, change.at));
  return { member, setting, claims, saved };
}

/** Saves a new or changed claim, and whatever that or the passing of time did to the others. */
export async function saveClaimCase(
  change: Change,
  { member, setting, claims, saved }: ClaimCase,
  changed?: Claim,
): Promise<void> {
  const drafts = claims.map((claim) => (claim.id === changed?.id ? changed : claim));
  if (changed && !drafts.includes(changed)) drafts.push(changed);
  const now = drafts.map((claim) =>
    refreshClaim(claim, member, { ...setting, claims: drafts }, change.at),
  );
  for (const claim of now) {
    const before = saved.find(({ id }) => id === claim.id) ?? null;
    if (isDeepStrictEqual(claim, before)) continue;
    change.set(collections.claims, claim);
    await applyClaimConsequences(change, member, before, claim);
  }
  const summaries = now.map(summaryOf);
  if (!isDeepStrictEqual(summaries, member.claims ?? []))
    await updateMember(change, member.id, { claims: summaries });
}
