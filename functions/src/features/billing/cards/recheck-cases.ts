// Asks the provider again about stored cases that no notice or search may ever bring up.
import { RECONCILIATION_PATH } from '@cobijo/domain/billing/cards/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Context } from '../../../platform/context';
import type { Job } from '../../../platform/jobs/job';
import { statusOf, whileWaiting } from '../../../platform/mercadopago/gateway';
import { list, read } from '../../../platform/store';
import { syncPayment } from './sync-payment';

const MAX_CASES = 2000;

const syncIfItExists = (context: Context, paymentId: string) =>
  syncPayment(context, paymentId).catch((error: unknown) => {
    if (statusOf(error) !== 404) throw error;
  });

/** A verdict can take months, and the provider's search forgets a payment after twelve. */
export const recheckChargebacks: Job = (runner, context) => {
  async function* pages() {
    yield (await list(context, queries.paymentsAwaitingVerdict(), MAX_CASES)).map(({ id }) => id);
  }
  return runner.sweep(pages(), (id) => syncIfItExists(context, id));
};

/** Finds, once, the payments of our own account among the money that release 1.0.0 held. */
export const recheckOldHolds: Job = async (runner, context) => {
  const config = await read(context, RECONCILIATION_PATH);
  if (!config || config.areOldHoldsChecked) return;
  const unchecked = new Set<string>();
  async function* pages() {
    for (const query of [queries.openHeldPaymentsOfNobody(), queries.creditedWithNoOrder()])
      for (const { provider } of await list(context, query, MAX_CASES))
        if (provider) unchecked.add(provider.paymentId);
    yield [...unchecked];
  }
  await runner.sweep(pages(), (id) => syncIfItExists(context, id).then(() => unchecked.delete(id)));
  if (unchecked.size === 0)
    await context.db.doc(RECONCILIATION_PATH).update({ areOldHoldsChecked: true });
};

/** Until that has run, money that names nobody is checked before an admin can credit it. */
export async function recheckBeforeCredit(context: Context, heldPaymentId: string): Promise<void> {
  const held = await read(context, collections.heldPayments.doc(heldPaymentId));
  if (!held?.provider || held.memberId || held.status !== 'open') return;
  if ((await read(context, RECONCILIATION_PATH))?.areOldHoldsChecked) return;
  await whileWaiting(syncIfItExists(context, held.provider.paymentId));
}
