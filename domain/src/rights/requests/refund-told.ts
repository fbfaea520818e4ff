import type { MemberRequest } from './records';

type Task = Pick<MemberRequest, 'status' | 'refund'> | null;

/**
 * Whether the e-mail of a term's refund task tells of a payment's refund: the refund has just
 * closed the task, or is one of several that the task is waiting for.
 */
export const isToldByRefundTask = (paymentId: string, task: { before: Task; after: Task }) =>
  task.before?.status === 'open' &&
  (task.after?.status === 'done' || !!task.before.refund?.paymentIds.includes(paymentId));
