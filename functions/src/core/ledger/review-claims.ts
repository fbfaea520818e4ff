import type { Payout, UndoCause } from '@cobijo/domain/billing/payouts/records';
import { withPayment, withPaymentUndone } from '@cobijo/domain/cover/claims/pricing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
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

export async function noteClaimPayment(change: Change, { source, memberId, payment }: Payout) {
  const claimCase = await loadClaimCase(change, await loadMember(change, memberId ?? ''));
  const claim = claimCase.claims.find(({ id }) => id === source.id);
  if (!claim || !payment) throw new Error(`The claim ${source.id} cannot take this payment`);
  const now = { on: change.today, at: change.at, by: 'staff' } as const;
  await saveClaimCase(change, claimCase, withPayment(claim, source.part, payment, now));
}

export async function undoClaimPayment(change: Change, payout: Payout, cause: UndoCause) {
  const { source, memberId } = payout;
  const member = await change.get(collections.members.doc(memberId ?? ''));
  const claimCase = member && (await loadClaimCase(change, member));
  const claim = claimCase?.claims.find(({ id }) => id === source.id);
  if (!claimCase || !claim)
    throw new Refusal(
      'conflict',
      'Los datos de ese titular se suprimieron: el pago ya no se puede deshacer.',
    );
  const now = { on: change.today, at: change.at, by: 'staff' } as const;
  await saveClaimCase(change, claimCase, withPaymentUndone(claim, source.part, cause, now));
}
