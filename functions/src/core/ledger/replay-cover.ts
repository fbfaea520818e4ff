import { replayMembership } from '@cobijo/domain/membership/replay';
import type { Change } from '../../platform/change';
import { loadMember, updateMember } from '../stores/member-store';
import { loadLedger } from './load-ledger';

/** Replays a member's ledger, and saves the result as their membership. */
export async function replayCover(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  const { terms, birthDate, paymentsInReview } = member;
  const ledger = await loadLedger(change, member);
  const history = { terms, ledger, birthDate, inReview: paymentsInReview.length > 0 };
  await updateMember(change, memberId, { membership: replayMembership(history, change.today) });
}
