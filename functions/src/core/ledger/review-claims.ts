import type { Payout, UndoCause } from '@cobijo/domain/billing/payouts/records';
import { withPayment, withPaymentUndone } from '@cobijo/domain/cover/claims/pricing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { readClaimCase, saveClaimCase } from '../claims/claim-case';
import { loadMember } from '../stores/member-store';
import { loadLedger } from './load-ledger';

export const loadClaimCase = async (change: Change, member: Member) =>
  readClaimCase(change, member, await loadLedger(change, member));

/** Holds a member's claims against their records as this change has left them. */
export async function reviewClaims(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  if (member.claims?.length) await saveClaimCase(change, await loadClaimCase(change, member));
}

/** Null once the member is erased: the payout is then the only record of what is owed. */
async function loadPaidClaim(change: Change, { source, memberId }: Payout) {
  if (await change.get(collections.erasures.doc(memberId ?? ''))) return null;
  const claimCase = await loadClaimCase(change, await loadMember(change, memberId ?? ''));
  const claim = claimCase.claims.find(({ id }) => id === source.id);
  if (!claim) throw new Error(`The claim ${source.id} is missing`);
  return { claimCase, claim, now: { on: change.today, at: change.at, by: 'staff' } as const };
}

export async function noteClaimPayment(change: Change, payout: Payout) {
  const { source, payment } = payout;
  if (!payment) throw new Error(`The payout ${payout.id} is not paid`);
  const loaded = await loadPaidClaim(change, payout);
  if (!loaded) return;
  const { claimCase, claim, now } = loaded;
  await saveClaimCase(change, claimCase, withPayment(claim, source.part, payment, now));
}

export async function undoClaimPayment(change: Change, payout: Payout, cause: UndoCause) {
  const loaded = await loadPaidClaim(change, payout);
  if (!loaded) return;
  const { claimCase, claim, now } = loaded;
  await saveClaimCase(change, claimCase, withPaymentUndone(claim, payout.source.part, cause, now));
}
