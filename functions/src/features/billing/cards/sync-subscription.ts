import { debitMessagesFor } from '@cobijo/domain/billing/cards/debit-messages';
import { debitOf } from '@cobijo/domain/billing/cards/debit-of';
import {
  nextSyncOf,
  providerRequestFor,
  syncedSubscription,
} from '@cobijo/domain/billing/cards/debit-sync';
import type { Instalment } from '@cobijo/domain/billing/cards/instalments';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { updateMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { markIn } from '../../../platform/jobs/job';
import { queueMail } from '../../../platform/mail/queue-mail';
import {
  cancelPreapproval,
  changePreapprovalAmount,
  fetchPayment,
  fetchPreapproval,
  searchInstalments,
} from '../../../platform/mercadopago/gateway';
import type { Preapproval } from '../../../platform/mercadopago/responses';
import { read } from '../../../platform/store';
import { applyPayment } from './apply-payment';

/**
 * Oldest first, since the first one opens the term and fixes its anchor. Gives the subscription's
 * new `booked`.
 */
export async function applyInstalments(
  context: Context,
  subscriptionId: string,
  instalments: Instalment[],
) {
  const payments = instalments
    .flatMap(({ payment }) => payment ?? [])
    .sort((a, b) => Number(a.id) - Number(b.id));
  const subscription = await read(context, collections.subscriptions.doc(subscriptionId));
  const booked: string[] = [];
  for (const { id, status } of payments) {
    const key = `${id}:${status}`;
    const isBooked =
      !!subscription?.booked?.includes(key) ||
      (await read(context, collections.cardPayments.doc(id)))?.status === status;
    if (isBooked) booked.push(key);
    else await applyPayment(context, await fetchPayment(context, id), subscriptionId);
  }
  return booked;
}

function syncDueOf({ today, context }: Change, subscription: Subscription) {
  const next = nextSyncOf(subscription, today);
  if (next === 'never') return null;
  return next === 'next-run' ? markIn(context) : dueFrom(addDays(today, 1));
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
    const after = syncedSubscription(
      { ...before, booked },
      { ...preapproval, instalments },
      { membership: member?.membership ?? null, prices, today },
    );
    change.set(collections.subscriptions, { ...after, syncDue: syncDueOf(change, after) });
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
  const listed = await searchInstalments(context, { preapproval_id: id });
  const instalments = notified
    ? [...listed.filter((each) => each.id !== notified.id), notified]
    : listed;
  const booked = await applyInstalments(context, id, instalments);
  const prices = await loadPriceList(context);
  const subscription = await storeProviderState(context, preapproval, instalments, booked, prices);
  if (!subscription) return;
  const request = providerRequestFor(subscription, preapproval.amount);
  if (request === 'cancel') {
    const cancelled = await cancelPreapproval(context, id);
    await storeProviderState(context, cancelled, instalments, booked, prices);
  } else if (request === 'change-amount') {
    await changePreapprovalAmount(context, id, subscription.amount);
  }
}
