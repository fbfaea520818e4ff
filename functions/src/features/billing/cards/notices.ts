import { collections } from '@cobijo/domain/registry/collections';
import { fateOfFailedNotice, minutesUntilRetry } from '@cobijo/domain/billing/cards/notice-retries';
import type { Notice } from '@cobijo/domain/billing/cards/records';
import { queries } from '@cobijo/domain/registry/queries';
import { syncSubscription } from './sync-subscription';
import { markIn, type Job } from '../../../platform/jobs/job';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { refreshWork } from '../../../platform/refresh-work';
import { newId } from '../../../platform/random';
import { read, stored } from '../../../platform/store';
import {
  fetchChargebackPayments,
  fetchInstalment,
  statusOf,
} from '../../../platform/mercadopago/gateway';
import { syncPayment } from './sync-payment';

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

const namesUnknownDebit = async (context: Context, { kind, resourceId }: Notice) =>
  kind === 'subscription' && !(await read(context, collections.subscriptions.doc(resourceId)));

export async function applyNotice(context: Context, notice: Notice): Promise<void> {
  const record = context.db.doc(collections.notices.doc(notice.id));
  try {
    await APPLY[notice.kind](context, notice.resourceId);
  } catch (error) {
    const isUnknown = statusOf(error) === 400 && (await namesUnknownDebit(context, notice));
    const fate = fateOfFailedNotice(notice, statusOf(error), isUnknown);
    if (fate === 'set-aside') {
      await record.update({ due: null });
      await refreshWork(context, record.path);
    }
    if (fate !== 'drop') throw error;
  }
  await record.delete();
  if (notice.due === null) await refreshWork(context, record.path);
}

const postponeNotice = (context: Context, { id }: Notice) =>
  transact(context, async (change) => {
    const notice = await change.get(collections.notices.doc(id));
    if (!notice?.due) return;
    const due = markIn(context, minutesUntilRetry(notice));
    change.set(collections.notices, { ...notice, attempts: notice.attempts + 1, due });
  });

export const applyDueNotices: Job = (runner) =>
  runner.drain({
    due: (context) => queries.dueNotices(markIn(context)),
    process: applyNotice,
    postpone: postponeNotice,
  });
