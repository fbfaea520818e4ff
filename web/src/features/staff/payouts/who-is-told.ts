import type { Payout } from '@cobijo/domain/billing/payouts/records';
import { isOfErasedMember } from '@cobijo/domain/billing/payouts/refund-account';

/** A sentence to follow another, or nothing. */
export function whoIsTold(payout: Payout): string {
  const { memberId, producerId, amount } = payout;
  if (amount === 0 || isOfErasedMember(payout)) return '';
  if (producerId) return ' Se le avisa al productor.';
  return memberId ? ' Se le avisa al titular.' : '';
}
