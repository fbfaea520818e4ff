import { collections } from '@cobijo/domain/registry/collections';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { fallsToAdmin, type CardRefund } from '@cobijo/domain/rights/requests/refund-handling';
import { markIn } from '../../../platform/jobs/job';
import { refundPayment, statusOf } from '../../../platform/mercadopago/gateway';
import { syncPayment } from '../../billing/cards/sync-payment';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { logFailure } from '../../../platform/log';
import { read } from '../../../platform/store';
import { saveRequest } from '../../../core/stores/request-store';

/** Minutes before each new try. Then it is tried every six hours, until there is an answer. */
const BACK_OFF = [1, 5, 15, 60, 180];
const LONGEST_WAIT = 360;

/** Leaves the refund to the job, so that it is not lost if this process dies before asking. */
export function askProvider(change: Change, task: MemberRequest | null): void {
  if (task?.status !== 'open' || !task.refund?.cardPaymentIds.length) return;
  const refund = { ...task.refund, provider: 'asking' as const };
  change.set(collections.requests, { ...task, refund, workDue: markIn(change.context, 1) });
}

/** The ledger follows from the payment as then fetched. */
async function askFor(context: Context, paymentId: string, code: string): Promise<CardRefund> {
  const answer = await refundPayment(context, paymentId, `${code}-${paymentId}`).catch(
    (error: unknown) => {
      if ([400, 404].includes(Number(statusOf(error)))) return 'rejected';
      throw error;
    },
  );
  const { status } = await syncPayment(context, paymentId);
  if (status === 'refunded') return 'refunded';
  return ['rejected', 'cancelled'].includes(answer) ? 'refused' : 'pending';
}

export const postponeRequest = (context: Context, id: string) =>
  transact(context, async (change) => {
    const request = await change.get(collections.requests.doc(id));
    if (!request?.workDue) return;
    const workDue = markIn(context, BACK_OFF[request.attempts] ?? LONGEST_WAIT);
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
  const outcomes: CardRefund[] = [];
  for (const paymentId of task.refund.cardPaymentIds)
    outcomes.push(await askFor(context, paymentId, task.code));
  await (fallsToAdmin(outcomes) ? handToAdmin : postponeRequest)(context, id);
}

/** For someone who is waiting. What fails here is left to the job. */
export const tryRefundCards = (context: Context, requestId: string) =>
  refundCards({ ...context, caller: 'system' }, requestId).catch((error: unknown) =>
    logFailure('refund', error, { requestId }),
  );
