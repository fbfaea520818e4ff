import { collections } from '@cobijo/domain/registry/collections';
import {
  cardRefundOutcome,
  mustBePaidByHand,
  type CardRefundOutcome,
} from '@cobijo/domain/rights/requests/card-refunds';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { saveRequest } from '../../../core/stores/request-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import { logFailure } from '../../../platform/log';
import { refundPayment, statusOf } from '../../../platform/mercadopago/gateway';
import { read } from '../../../platform/store';
import { syncPayment } from '../../billing/cards/sync-payment';

/** Minutes before each new try. Then it is tried every six hours, until there is an answer. */
const RETRY_MINUTES = [1, 5, 15, 60, 180];
const LONGEST_WAIT_MINUTES = 360;

/** Leaves the refund to the job, so that it is not lost if this process dies before asking. */
export function scheduleCardRefund(change: Change, task: MemberRequest | null): void {
  if (task?.status !== 'open' || !task.refund?.cardPaymentIds.length) return;
  const refund = { ...task.refund, provider: 'asking' as const };
  change.set(collections.requests, { ...task, refund, workDue: markIn(change.context, 1) });
}

/** The ledger follows from the payment as then fetched. */
async function refundOnePayment(
  context: Context,
  paymentId: string,
  code: string,
): Promise<CardRefundOutcome> {
  const answer = await refundPayment(context, paymentId, `${code}-${paymentId}`).catch(
    (error: unknown) => {
      if ([400, 404].includes(Number(statusOf(error)))) return 'rejected';
      throw error;
    },
  );
  const { status } = await syncPayment(context, paymentId);
  return cardRefundOutcome(answer, status);
}

export const postponeRequest = (context: Context, id: string) =>
  transact(context, async (change) => {
    const request = await change.get(collections.requests.doc(id));
    if (!request?.workDue) return;
    const workDue = markIn(context, RETRY_MINUTES[request.attempts] ?? LONGEST_WAIT_MINUTES);
    change.set(collections.requests, { ...request, attempts: request.attempts + 1, workDue });
  });

const handToAdmin = (context: Context, id: string) =>
  transact(context, async (change) => {
    const task = await change.get(collections.requests.doc(id));
    if (task?.refund?.provider !== 'asking') return;
    const refund = { ...task.refund, provider: 'refused' as const };
    saveRequest(change, { ...task, refund, workDue: null }, 'Mercado Pago rechazó la devolución');
  });

/** Only a definite "no" hands it to an admin: after a lost answer, the money may have gone. */
export async function refundCards(context: Context, id: string): Promise<void> {
  const task = await read(context, collections.requests.doc(id));
  if (task?.refund?.provider !== 'asking') return;
  const outcomes: CardRefundOutcome[] = [];
  for (const paymentId of task.refund.cardPaymentIds)
    outcomes.push(await refundOnePayment(context, paymentId, task.code));
  await (mustBePaidByHand(outcomes) ? handToAdmin : postponeRequest)(context, id);
}

/** For someone who is waiting. What fails here is left to the job. */
export const tryRefundCards = (context: Context, requestId: string) =>
  refundCards({ ...context, caller: 'system' }, requestId).catch((error: unknown) =>
    logFailure('refund', error, { requestId }),
  );
