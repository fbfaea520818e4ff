import { isNewerThanApplied } from '@cobijo/domain/billing/cards/payment-status';
import { RECONCILIATION_PATH } from '@cobijo/domain/billing/cards/records';
import type { Order } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays, type Instant } from '@cobijo/domain/shared/calendar/days';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn, type Job } from '../../../platform/jobs/job';
import { changedPayments } from '../../../platform/mercadopago/gateway';
import { read, stored } from '../../../platform/store';
import { debitTasks } from './debit-tasks';
import { applyDueNotices, recordNotice } from './notices';
import { recheckChargebacks, recheckOldHolds } from './recheck-cases';
import { syncOrder } from './sync-payment';

/** The provider's search lags, so each sweep looks again at the end of the last. */
const SWEEP_OVERLAP_MS = 2 * 3_600_000;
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

async function noteChangesSince(context: Context, changedSince: Instant): Promise<void> {
  for await (const page of changedPayments(context, changedSince)) {
    for (const payment of page) {
      const known = await read(context, collections.cardPayments.doc(payment.id));
      // The account may also hold money that has nothing to do with this product.
      const mayBeOurs =
        !payment.isCardCheck &&
        !!(known ?? payment.reference ?? payment.subscriptionId ?? payment.statedBuyer);
      if (mayBeOurs && isNewerThanApplied(payment, known))
        await recordNotice(context, 'payment', payment.id);
    }
  }
}

/** Finds what no open order points to: a refund of an old payment, or an order paid twice. */
async function sweepChangedPayments(context: Context): Promise<void> {
  const sweptUntil = context.now().toISOString();
  const last = (await read(context, RECONCILIATION_PATH))?.sweptUntil ?? sweptUntil;
  await noteChangesSince(context, new Date(Date.parse(last) - SWEEP_OVERLAP_MS).toISOString());
  await context.db
    .doc(RECONCILIATION_PATH)
    .set({ ...stored('reconciliation'), sweptUntil }, { merge: true });
}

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
  await runner.attempt('changed-payments', () => sweepChangedPayments(context));
  await applyDueNotices(runner, context);
  await recheckChargebacks(runner, context);
  await recheckOldHolds(runner, context);
};
