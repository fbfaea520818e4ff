import type { Member } from '../../people/members/records';
import type { LedgerEntry } from '../ledger/records';
import { awaitsAnonymousMoney, type AnonymousMoney } from './anonymous-money';

/**
 * Which open orders outlive a ledger entry. New money replaces them all, because it may have bought
 * the same period. Taking earlier money out or putting it back must not strand money in review.
 */
export function ordersKeptAfter(
  entry: LedgerEntry,
  member: Pick<Member, 'openOrderId' | 'paymentsInReview'> & AnonymousMoney,
  movesChargeDate: boolean,
): 'all' | 'anonymous' | 'none' {
  const isReversal = entry.kind === 'reversal';
  if (!isReversal && !entry.replaces && !entry.corrects) return 'none';
  if (!isReversal && entry.correctedFrom && !movesChargeDate) return 'all';
  const isAnotherOrderOpen = member.openOrderId !== null && member.openOrderId !== entry.orderId;
  if (isAnotherOrderOpen && member.paymentsInReview.length > 0) return 'all';
  return awaitsAnonymousMoney(member) ? 'anonymous' : 'none';
}
