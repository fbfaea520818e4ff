import type { MemberRequest } from './records';
import type { RefundDue } from './refund-due';

export type CardRefund = 'refunded' | 'refused' | 'pending';

/** An admin pays all that is left, so nothing may still be on its way back to a card. */
export const fallsToAdmin = (outcomes: CardRefund[]) =>
  outcomes.includes('refused') && !outcomes.includes('pending');

/** What comes off a refund. Unused time that an admin waived does not come off a later withdrawal. */
export function settledOf(task: Pick<MemberRequest, 'status' | 'refund'> | null, due: RefundDue) {
  if (!task?.refund) return 0;
  const { settled, amount, paymentIds } = task.refund;
  const isNowWithdrawal = paymentIds.length === 0 && due.paymentIds.length > 0;
  return task.status === 'refused' && isNowWithdrawal ? settled - amount : settled;
}
