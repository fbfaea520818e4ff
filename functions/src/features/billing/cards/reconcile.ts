import type { Order } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn, type Job } from '../../../platform/jobs/job';
import { debitTasks } from './debit-tasks';
import { applyDueNotices } from './notices';
import { recheckChargebacks, recheckOldHolds } from './recheck-cases';
import { sweepChangedPayments } from './sweep-changed-payments';
import { syncOrder } from './sync-payment';

const DAYS_WATCHED_AFTER_EXPIRY = 2;

const rescheduleOrder = (context: Context, { id }: Order, isChecked: boolean) =>
  transact(context, async (change) => {
    const order = await change.get(collections.orders.doc(id));
    if (!order) return;
    const mayBePaid =
      order.status !== 'paid' && change.today <= addDays(order.lastDay, DAYS_WATCHED_AFTER_EXPIRY);
    const keepsWatching = !isChecked || mayBePaid || order.cardAttempt?.outcome === 'in-review';
    change.set(collections.orders, { ...order, syncDue: keepsWatching ? markIn(context) : null });
  });

/** Asks the provider for whatever a lost notification would have told us. */
export const reconcile: Job = async (runner, context) => {
  const debits = debitTasks(context);
  await runner.drain(debits.cancellations);
  await runner.drain({
    due: () => queries.dueOrders(markIn(context)),
    async process(_context, order) {
      await syncOrder(context, order.id);
      await rescheduleOrder(context, order, true);
    },
    postpone: (_context, order) => rescheduleOrder(context, order, false),
  });
  // These can fill whole runs, so buyers' orders do not wait behind them.
  await runner.drain(debits.repricing);
  await runner.drain(debits.checks);
  await runner.attempt('changed-payments', () => sweepChangedPayments(runner, context));
  await applyDueNotices(runner, context);
  await recheckChargebacks(runner, context);
  await recheckOldHolds(runner, context);
};
