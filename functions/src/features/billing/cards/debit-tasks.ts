import type { Subscription } from '@cobijo/domain/billing/cards/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Context } from '../../../platform/context';
import { markIn, type Task } from '../../../platform/jobs/job';
import { syncSubscription } from './sync-subscription';

/** The debits due in one run, by urgency. They share a mark, so one that fails is not met twice. */
export function debitTasks(context: Context) {
  const now = markIn(context);
  const taking = (due: QueryShape<Subscription>): Task<Subscription> => ({
    due: () => due,
    process: (_context, { id }) => syncSubscription(context, id),
    postpone: (_context, { id }) =>
      context.db.doc(collections.subscriptions.doc(id)).update({ syncDue: markIn(context) }),
  });
  return {
    cancellations: taking(queries.dueDebitRequests('cancel', now)),
    repricing: taking(queries.dueDebitRequests('change-amount', now)),
    checks: taking(queries.dueSubscriptions(now)),
  };
}
