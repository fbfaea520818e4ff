import {
  refundedBeyondOvercharge,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import type { MemberRequest } from './records';
import { paidByHand } from './refund-task';

/**
 * Whether a payment's partial refunds have now given back its open overcharge. A newest part that
 * is exactly the ending's refund, `task`, pays that instead.
 */
export function settlesOvercharge(
  payment: EntryWithRefunds,
  task: Pick<MemberRequest, 'status' | 'refund'> | null,
): boolean {
  const { overcharge, partialRefunds } = payment;
  if (!overcharge || overcharge.returnedBy) return false;
  const endingRefund = task && (task.status === 'open' ? task.refund?.amount : paidByHand(task));
  if (partialRefunds?.parts.at(-1)?.amount === endingRefund) return false;
  return refundedBeyondOvercharge(payment) >= overcharge.amount;
}
