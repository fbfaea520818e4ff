import { collections } from '@cobijo/domain/registry/collections';
import type { Notice } from '@cobijo/domain/billing/cards/records';
import { queries } from '@cobijo/domain/registry/queries';
import { syncSubscription } from './sync-subscription';
import { markIn, type Job } from '../../../platform/jobs/job';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { newId } from '../../../platform/random';
import { stored } from '../../../platform/store';
import {
  fetchChargebackPayments,
  fetchInstalment,
  statusOf,
} from '../../../platform/mercadopago/gateway';
import { syncPayment } from './sync-payment';

/** Minutes before each new try. Then it is tried daily, and admins see it among the failures. */
const BACK_OFF = [0, 5, 15, 60, 180, 360, 720];
const DAILY = 1440;

const APPLY: Record<Notice['kind'], (context: Context, id: string) => Promise<unknown>> = {
  payment: syncPayment,
  subscription: syncSubscription,
  async instalment(context, id) {
    const instalment = await fetchInstalment(context, id);
    await syncSubscription(context, instalment.subscriptionId, instalment);
  },
  async chargeback(context, id) {
    for (const paymentId of await fetchChargebackPayments(context, id))
      await syncPayment(context, paymentId);
  },
};

/** Each copy is its own record: one payment is notified again when it is refunded. */
export async function recordNotice(
  context: Context,
  kind: Notice['kind'],
  resourceId: string,
): Promise<Notice> {
  const receivedAt = context.now().toISOString();
  const notice: Notice = {
    ...stored(newId()),
    kind,
    resourceId,
    receivedAt,
    attempts: 0,
    due: markIn(context),
  };
  await context.db.doc(collections.notices.doc(notice.id)).create(notice);
  return notice;
}

export async function applyNotice(
  context: Context,
  { id, kind, resourceId, attempts }: Notice,
): Promise<void> {
  await APPLY[kind](context, resourceId).catch((error: unknown) => {
    // The dashboard's test notifications name something that never existed.
    if (statusOf(error) !== 404 || attempts < BACK_OFF.length) throw error;
  });
  await context.db.doc(collections.notices.doc(id)).delete();
}

const postponeNotice = (context: Context, { id }: Notice) =>
  transact(context, async (change) => {
    const notice = await change.get(collections.notices.doc(id));
    if (!notice) return;
    const due = markIn(context, BACK_OFF[notice.attempts] ?? DAILY);
    change.set(collections.notices, { ...notice, attempts: notice.attempts + 1, due });
  });

export const applyDueNotices: Job = (runner) =>
  runner.drain({
    due: (context) => queries.dueNotices(markIn(context)),
    process: applyNotice,
    postpone: postponeNotice,
  });
