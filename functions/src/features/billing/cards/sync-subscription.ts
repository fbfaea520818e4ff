import { nextCheckOf } from '@cobijo/domain/billing/cards/debit-check';
import { debitMessagesFor } from '@cobijo/domain/billing/cards/debit-messages';
import { debitOf } from '@cobijo/domain/billing/cards/debit-of';
import { providerRequestFor, syncedSubscription } from '@cobijo/domain/billing/cards/debit-sync';
import type { Instalment } from '@cobijo/domain/billing/cards/instalments';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { collections } from '@cobijo/domain/registry/collections';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { updateMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import { queueMail } from '../../../platform/mail/queue-mail';
import {
  cancelPreapproval,
  changePreapprovalAmount,
  fetchPayment,
  fetchPreapproval,
} from '../../../platform/mercadopago/gateway';
import type { Preapproval } from '../../../platform/mercadopago/responses';
import { read } from '../../../platform/store';
import { applyPayment } from './apply-payment';
import { recentInstalments } from './recent-instalments';

/**
 * Oldest first, since the first one opens the term and fixes its anchor. Gives the subscription's
 * new `booked`.
 */
export async function applyInstalments(
  context: Context,
  subscriptionId: string,
  instalments: Instalment[],
  alreadyBooked: string[],
) {
  const payments = instalments
    .flatMap(({ payment }) => payment ?? [])
    .sort((a, b) => Number(a.id) - Number(b.id));
  const booked: string[] = [];
  for (const { id, status } of payments) {
    const key = `${id}:${status}`;
    const isBooked =
      alreadyBooked.includes(key) ||
      (await read(context, collections.cardPayments.doc(id)))?.status === status;
    if (isBooked) booked.push(key);
    else await applyPayment(context, await fetchPayment(context, id), subscriptionId);
  }
  return booked;
}

/** Stores the provider's state with what follows from it, and tells the member what they must know. */
function storeProviderState(
  context: Context,
  preapproval: Preapproval,
  instalments: Instalment[],
  booked: string[],
  prices: PriceList,
) {
  return transact({ ...context, caller: 'system' }, async (change) => {
    const before = await change.get(collections.subscriptions.doc(preapproval.id));
    if (!before) return null;
    const member = await change.get(collections.members.doc(before.memberId));
    const { today } = change;
    const membership = member?.membership ?? null;
    const synced = syncedSubscription(
      { ...before, booked },
      { ...preapproval, instalments },
      { membership, prices, today },
    );
    const after = { ...synced, request: providerRequestFor(synced, preapproval.amount) };
    const next = nextCheckOf(after, membership, today);
    const syncDue = next === 'next-run' ? markIn(context) : dueFrom(next);
    change.set(collections.subscriptions, { ...after, syncDue });
    if (after.status !== before.status)
      change.audit(`debit-${after.status}`, after.memberId, { subscriptionId: after.id });
    if (member?.debit?.subscriptionId === after.id) {
      await updateMember(change, member.id, { debit: debitOf(after) });
      const messages = debitMessagesFor({ before, after, instalments }, member.membership, today);
      for (const { about, content } of messages) {
        await queueMail(change, about, member.email, {
          ...content,
          memberId: member.id,
          subscriptionId: after.id,
        });
      }
    }
    return after;
  });
}

/**
 * Fetches a subscription, credits its approved instalments, and cancels or reprices it as needed.
 * `notified` is an instalment just fetched by id, which a search may not show yet.
 */
export async function syncSubscription(
  context: Context,
  id: string,
  notified?: Instalment,
): Promise<void> {
  const preapproval = await fetchPreapproval(context, id);
  const { listed, alreadyBooked } = await recentInstalments(context, id);
  const instalments = notified
    ? [...listed.filter((each) => each.id !== notified.id), notified]
    : listed;
  const booked = await applyInstalments(context, id, instalments, alreadyBooked);
  const prices = await loadPriceList(context);
  const subscription = await storeProviderState(context, preapproval, instalments, booked, prices);
  if (!subscription?.request) return;
  const changed =
    subscription.request === 'cancel'
      ? await cancelPreapproval(context, id)
      : await changePreapprovalAmount(context, id, subscription.amount);
  await storeProviderState(context, changed, instalments, booked, prices);
}
