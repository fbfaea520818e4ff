import {
  goesToAdmin,
  isUnverified,
  minutesBeforeRetry,
  outcomeOfAll,
  triesAfter,
  type CardRefundOutcome,
  type TryResult,
} from '@cobijo/domain/billing/ledger/card-refunds';
import { collections } from '@cobijo/domain/registry/collections';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { loadMember } from '../../../core/stores/member-store';
import { isInFile, loadRefundParts } from '../../../core/stores/refund-payouts';
import { putRequest, saveRequest, tellAdmin, tellMember } from '../../../core/stores/request-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import { logFailure } from '../../../platform/log';
import { read } from '../../../platform/store';
import { returnToCard } from './return-to-card';

/** Leaves the refund to the job, so that it is not lost if this process dies before asking. */
export async function scheduleCardRefund(
  change: Change,
  task: MemberRequest | null,
): Promise<void> {
  if (task?.status !== 'open' || !task.refund?.cardPaymentIds.length) return;
  // The card would get back whole payments, on top of what the bank is sending of them.
  if ((await loadRefundParts(change, task.id)).some(isInFile)) return;
  const refund = { ...task.refund, provider: 'asking' as const };
  const workDue = markIn(change.context, 1);
  const afresh = { attempts: 0, unconfirmedTries: 0, unreadTries: 0 };
  putRequest(change, { ...task, ...afresh, refund, workDue });
}

function postpone(change: Change, request: MemberRequest): void {
  const workDue = markIn(change.context, minutesBeforeRetry(request.attempts));
  change.set(collections.requests, { ...request, attempts: request.attempts + 1, workDue });
}

export const postponeRequest = (context: Context, id: string) =>
  transact(context, async (change) => {
    const request = await change.get(collections.requests.doc(id));
    if (request?.workDue) postpone(change, request);
  });

async function noteOutcome(change: Change, tried: MemberRequest, outcome: TryResult) {
  const task = await change.get(collections.requests.doc(tried.id));
  // Another mark means that someone has asked again meanwhile, and their try has the last word.
  if (task?.refund?.provider !== 'asking' || task.workDue !== tried.workDue) return;
  const counted = { ...task, ...triesAfter(task, outcome) };
  if (!goesToAdmin(task, outcome)) {
    postpone(change, counted);
    return;
  }
  const refund = { ...task.refund, provider: 'refused' as const };
  const refused = saveRequest(
    change,
    { ...counted, refund, workDue: null },
    isUnverified(counted)
      ? 'No se pudo consultar la devolución en Mercado Pago'
      : 'Mercado Pago no hizo la devolución',
  );
  if (!task.memberId) return;
  const member = await loadMember(change, task.memberId);
  await tellMember(change, member, refused);
  await tellAdmin(change, member, refused);
}

/** After a try that failed. */
export const noteRefundUnread = (context: Context, tried: MemberRequest) =>
  transact(context, (change) => noteOutcome(change, tried, 'unread'));

/** One try at returning a task's card payments. It throws if one of them cannot be read. */
export async function refundCards(context: Context, id: string): Promise<void> {
  const task = await read(context, collections.requests.doc(id));
  if (task?.refund?.provider !== 'asking') return;
  const outcomes: CardRefundOutcome[] = [];
  for (const paymentId of task.refund.cardPaymentIds)
    outcomes.push(await returnToCard(context, paymentId, `${task.code}-${paymentId}`, task));
  await transact(context, (change) => noteOutcome(change, task, outcomeOfAll(outcomes)));
}

/** For someone who is waiting. What fails here is left to the job. */
export const tryRefundCards = (context: Context, requestId: string) =>
  refundCards({ ...context, caller: 'system' }, requestId).catch((error: unknown) =>
    logFailure('refund', error, { requestId }),
  );
