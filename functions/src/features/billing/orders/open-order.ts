import { isSameQuote, type Quote } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { latest } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { loadOpenOrder, loadStandingOrders } from '../../../core/stores/order-store';
import type { Change } from '../../../platform/change';
import { newId } from '../../../platform/random';
import { stored } from '../../../platform/store';

function draftOrder(change: Change, member: Member, due: Quote, id: string): Order {
  const { termId, periods, total, lastDay } = due;
  change.audit('order-placed', member.id, { orderId: id, total });
  return {
    ...stored(id),
    termId,
    periods,
    total,
    lastDay,
    memberId: member.id,
    status: 'open',
    createdAt: change.at,
    transferCount: 0,
    checkout: null,
    cardAttempt: null,
    syncDue: null,
  };
}

async function listAsAnonymous(change: Change, { id, memberId }: Order): Promise<void> {
  const { anonymousOrderIds = [] } = await loadMember(change, memberId);
  if (anonymousOrderIds.includes(id)) return;
  await updateMember(change, memberId, { anonymousOrderIds: [...anonymousOrderIds, id] });
}

/**
 * The open order can be an anonymous one, or carry an anonymous report, after an approval is undone
 * or in records of the first release. That money may be real, so such an order goes on standing.
 */
async function retireOpenOrder(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  const open = await loadOpenOrder(change, member);
  if (open?.status !== 'open') return;
  const reports = await Promise.all(
    (member.anonymousTransferIds ?? []).map((id) => change.get(collections.transfers.doc(id))),
  );
  if (open.isAnonymous || reports.some((report) => report?.orderId === open.id))
    await listAsAnonymous(change, open);
  else change.set(collections.orders, { ...open, status: 'replaced' });
}

/** Makes a quote the member's one open order. */
export async function openOrder(change: Change, member: Member, due: Quote): Promise<Order> {
  if (member.membership.inReview) {
    throw new Refusal(
      'conflict',
      'Tiene un pago en revisión. Espere el resultado antes de iniciar otro.',
    );
  }
  const order = draftOrder(change, member, due, newId());
  change.set(collections.orders, order);
  await retireOpenOrder(change, member.id);
  await updateMember(change, member.id, { openOrderId: order.id });
  return order;
}

/** An order for a caller who gave only an e-mail. It stands beside the others, and replaces none. */
export async function openAnonymousOrder(
  change: Change,
  member: Member,
  due: Quote,
  id = newId(),
): Promise<Order> {
  const order = { ...draftOrder(change, member, due, id), isAnonymous: true };
  change.set(collections.orders, order);
  await listAsAnonymous(change, order);
  return order;
}

/** Asking again for the same quote gives the same order, so a stranger cannot pile them up. */
export async function anonymousOrderFor(change: Change, member: Member, due: Quote) {
  const same = (await loadStandingOrders(change, member)).find(
    (order) => order.isAnonymous && isSameQuote(order, due),
  );
  if (!same) return openAnonymousOrder(change, member, due);
  const renewed = { ...same, lastDay: latest(same.lastDay, due.lastDay) };
  change.set(collections.orders, renewed);
  return renewed;
}
