import { isDebitNeeded, repriced } from '@cobijo/domain/billing/cards/debit';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { dueFrom } from '@cobijo/domain/shared/storage/due-mark';
import { updateMember } from '../../../core/stores/member-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { debitOf } from '../../../core/stores/subscription-store';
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
import type { Instalment, Preapproval } from '../../../platform/mercadopago/responses';
import { read } from '../../../platform/store';
import { applyPayment } from './apply-payment';

const isUnderWay = ({ status }: Instalment) =>
  ['recycling', 'waiting for gateway'].includes(status);

/** The latest instalment, if it was declined for good. `processed` only means no more tries. */
function lastDeclined(instalments: Instalment[]): Instalment | null {
  const last = instalments
    .filter(({ payment }) => payment)
    .sort((a, b) => Number(a.id) - Number(b.id))
    .at(-1);
  return last?.status === 'processed' && last.payment?.status === 'rejected' ? last : null;
}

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

async function tellMember(
  change: Change,
  member: Member,
  before: Subscription,
  after: Subscription,
  instalments: Instalment[],
) {
  const term = runningTerm(member.membership, change.today);
  if (after.stopReason === 'unneeded' || term?.ending) return;
  const about = { memberId: member.id, subscriptionId: after.id };
  const last = lastDeclined(instalments);
  const stillOwes = !member.membership.inReview && (!term || term.chargeDate <= change.today);
  if (last && stillOwes) {
    await queueMail(change, last.id, member.email, {
      template: 'debit-failed',
      ...about,
      detail: last.payment?.detail ?? '',
    });
  }
  if (before.status === 'authorized' && ['paused', 'cancelled'].includes(after.status)) {
    await queueMail(change, after.id, member.email, { template: 'debit-stopped', ...about });
  }
}

/** Every run while something may happen at any moment; otherwise daily, to notice a cancellation. */
function nextSync(
  { today, context }: Change,
  { status, nextDebitOn, isRetrying, stopReason }: Subscription,
) {
  if (status === 'cancelled') return null;
  const isBusy =
    status === 'pending' || isRetrying || !!stopReason || (!!nextDebitOn && nextDebitOn <= today);
  return isBusy ? markIn(context) : dueFrom(addDays(today, 1));
}

/** Stores the provider's state, and decides whether the subscription should go on. */
function record(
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
    // Cancelling is final, and only ever undone here by an answer that was overtaken.
    const isStale = before.status === 'cancelled' || preapproval.status === 'pending';
    const status = isStale ? before.status : preapproval.status;
    const fetched: Subscription = {
      ...before,
      status,
      booked,
      nextDebitOn: status === 'authorized' ? preapproval.nextDebitOn : null,
      isRetrying: status === 'authorized' && instalments.some(isUnderWay),
    };
    // A notice can come after its member was erased.
    const after = member ? repriced(fetched, member, prices, change.today) : fetched;
    if (status !== 'cancelled' && !(member && isDebitNeeded(after, member, change.today)))
      after.stopReason ??= 'unneeded';
    // A buyer whose first instalment failed must be free to pay now, not left to next month's.
    if (status === 'authorized' && after.termId === null && lastDeclined(instalments))
      after.stopReason ??= 'unpaid';
    change.set(collections.subscriptions, { ...after, syncDue: nextSync(change, after) });
    if (status !== before.status)
      change.audit(`debit-${status}`, after.memberId, { subscriptionId: after.id });
    if (member?.debit?.subscriptionId === after.id) {
      await updateMember(change, member.id, { debit: debitOf(after) });
      await tellMember(change, member, before, after, instalments);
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
  const subscription = await record(context, preapproval, instalments, booked, prices);
  if (subscription?.stopReason && subscription.status !== 'cancelled') {
    await record(context, await cancelPreapproval(context, id), instalments, booked, prices);
  } else if (subscription?.status === 'authorized' && subscription.amount !== preapproval.amount) {
    await changePreapprovalAmount(context, id, subscription.amount);
  }
}
