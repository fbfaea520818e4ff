import { collections } from '@cobijo/domain/registry/collections';
import { loadCaller } from '../../../core/stores/member-store';
import {
  markSubscriptionForSync,
  loadLiveSubscription,
} from '../../../core/stores/subscription-store';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { logFailure } from '../../../platform/log';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { syncSubscription } from './sync-subscription';

const noteDelayedStop = (context: Context, subscriptionId: string) =>
  transact(context, async (change) => {
    const subscription = await change.get(collections.subscriptions.doc(subscriptionId));
    if (subscription?.stopReason)
      change.set(collections.subscriptions, { ...subscription, wasStopDelayed: true });
  });

/** Syncs a flagged subscription now, and says whether that worked. If not, reconciliation will. */
export async function trySyncSubscription(
  context: Context,
  subscriptionId: string,
): Promise<boolean> {
  try {
    await syncSubscription(context, subscriptionId);
    return true;
  } catch (error) {
    logFailure('subscription', error, { subscriptionId });
    await noteDelayedStop(context, subscriptionId);
    return false;
  }
}

/** Stops future debits. What has been paid keeps its cover. */
export const stopDebit: Operation<'stopDebit'> = {
  access: 'customer',
  async run(context) {
    await limitRate(context, 'providerCallsByUser', uidOf(context));
    const subscription = await transact(context, async (change) => {
      const live = await loadLiveSubscription(change, await loadCaller(change));
      if (live && !live.stopReason) {
        await markSubscriptionForSync(change, live, 'customer');
        change.audit('debit-stop-requested', live.memberId, { subscriptionId: live.id });
      }
      return live;
    });
    return { isConfirmed: !subscription || (await trySyncSubscription(context, subscription.id)) };
  },
};
