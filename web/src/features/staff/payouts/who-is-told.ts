import type { Payout } from '@cobijo/domain/billing/payouts/records';

/** A sentence to follow another, or nothing. */
export function whoIsTold({ memberId, producerId, amount }: Payout): string {
  if (amount === 0) return '';
  if (producerId) return ' Se le avisa al productor.';
  return memberId ? ' Se le avisa al titular.' : '';
}
