import {
  refundedBeyondOvercharge,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import type { Centavos } from '../../shared/money';
import type { MemberRequest } from './records';
import { paidByHand } from './refund-task';

/**
 * How much of its open overcharge a payment's partial refunds have now given back. A newest part
 * that is exactly the ending's refund, `task`, pays that instead.
 */
export function overchargePaidByCard(
  payment: EntryWithRefunds,
  task: Pick<MemberRequest, 'status' | 'refund'> | null,
): Centavos {
  const { overcharge, partialRefunds } = payment;
  if (!overcharge || overcharge.returnedBy) return 0;
  const endingRefund = task && (task.status === 'open' ? task.refund?.amount : paidByHand(task));
  if (partialRefunds?.parts.at(-1)?.amount === endingRefund) return 0;
  return Math.min(refundedBeyondOvercharge(payment), overcharge.amount - (overcharge.onCard ?? 0));
}
