import type { Order } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import { ID_PATTERN } from '@cobijo/domain/shared/schema/fields';
import { uidOf } from '../../../platform/access';
import type { Context } from '../../../platform/context';
import { statusOf, whileWaiting } from '../../../platform/mercadopago/gateway';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';
import { syncOrder, syncPayment } from './sync-payment';
import { syncSubscription } from './sync-subscription';

async function ownOrder(context: Context, id: string | null | undefined): Promise<Order | null> {
  const order = id && ID_PATTERN.test(id) ? await read(context, collections.orders.doc(id)) : null;
  return order?.memberId === uidOf(context) ? order : null;
}

/** Fetching by id does not lag as a search can. An id that is no payment's is just ignored. */
async function referenceOf(context: Context, paymentId = ''): Promise<string | null> {
  if (!/^\d{1,18}$/.test(paymentId)) return null;
  try {
    return (await syncPayment(context, paymentId)).reference;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw error;
  }
}

async function sync(context: Context, orderId?: string, paymentId?: string) {
  const member = await read(context, collections.members.doc(uidOf(context)));
  const paid = await ownOrder(context, await referenceOf(context, paymentId));
  if (paid) return { orderId: paid.id };
  const order = await ownOrder(context, orderId ?? member?.openOrderId);
  if (order?.checkout) await syncOrder(context, order.id);
  for (const id of member?.anonymousOrderIds ?? [])
    if (id !== order?.id && (await ownOrder(context, id))?.checkout) await syncOrder(context, id);
  if (member?.debit && member.debit.status !== 'cancelled')
    await syncSubscription(context, member.debit.subscriptionId);
  return { orderId: order?.id ?? null };
}

/** Asks the provider about the caller's payments now, without waiting for a notification. */
export const syncPayments: Operation<'syncPayments'> = {
  access: 'customer',
  async run(context, { orderId, paymentId }) {
    await limitRate(context, 'providerCallsByUser', uidOf(context));
    return whileWaiting(sync(context, orderId, paymentId));
  },
};
