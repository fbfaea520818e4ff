import { formatMoney } from '../../shared/money';
import type { MemberRequest } from './records';

type Task = Pick<MemberRequest, 'status' | 'refund'> | null;

/**
 * Whether the e-mail of a term's refund task tells of a payment's refund: the refund has just
 * closed the task, or is one of several that the task is waiting for.
 */
export const isToldByRefundTask = (paymentId: string, task: { before: Task; after: Task }) =>
  task.before?.status === 'open' &&
  (task.after?.status === 'done' || !!task.before.refund?.paymentIds.includes(paymentId));

/** What to tell a member whose promised refund was lost, whole or in part, with a reversed payment. */
export function describeLostRefund(paymentId: string, task: Task): string[] {
  const lostWith = task?.refund?.lostWith;
  if (!task?.refund || lostWith?.paymentId !== paymentId) return [];
  const promised = `El reintegro de ${formatMoney(lostWith.amountBefore)} que teníamos pendiente`;
  return task.status === 'discarded'
    ? [`${promised} queda sin efecto, porque dependía de ese pago.`]
    : [
        `${promised} pasa a ser de ${formatMoney(task.refund.amount)}, porque una parte dependía de ese pago.`,
      ];
}
