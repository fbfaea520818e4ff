import type { Order } from '@cobijo/domain/billing/orders/records';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Change } from '../../platform/change';
import { loadMember, updateMember } from './member-store';

export const loadOpenOrder = async (
  change: Change,
  { openOrderId }: Member,
): Promise<Order | null> => (openOrderId ? change.get(collections.orders.doc(openOrderId)) : null);

/** Someone else's order gets the same answer as one that does not exist. */
export async function loadOwnOrder(
  change: Change,
  member: Member,
  orderId: string,
): Promise<Order> {
  const order = await change.get(collections.orders.doc(orderId));
  if (order?.memberId !== member.id)
    throw new Refusal('not-found', 'No encontramos esa orden de pago.');
  return order;
}

/** Every order of the member's that is still open: their own first, and then the anonymous ones. */
export async function loadStandingOrders(change: Change, member: Member): Promise<Order[]> {
  const ids = new Set([member.openOrderId, ...(member.anonymousOrderIds ?? [])]);
  const paths = [...ids].flatMap((id) => (id ? collections.orders.doc(id) : []));
  await change.prefetch(paths);
  const orders = await Promise.all(paths.map((path) => change.get(path)));
  return orders.flatMap((order) => (order?.status === 'open' ? order : []));
}

/** What the member owes has changed, so no order stands: neither their own nor an anonymous one. */
export async function closeOpenOrder(change: Change, memberId: string): Promise<void> {
  const member = await loadMember(change, memberId);
  for (const order of await loadStandingOrders(change, member))
    change.set(collections.orders, { ...order, status: 'replaced' });
  await updateMember(change, memberId, {
    openOrderId: null,
    ...(member.anonymousOrderIds && { anonymousOrderIds: [] }),
  });
}

/** Closes the member's own order, and leaves the anonymous ones standing. */
export async function closeOwnOrder(change: Change, member: Member): Promise<void> {
  const order = await loadOpenOrder(change, member);
  if (order?.status === 'open') change.set(collections.orders, { ...order, status: 'replaced' });
  await updateMember(change, member.id, { openOrderId: null });
}

export function checkPayable(order: Order, paidOn: Day): void {
  if (order.status === 'paid') throw new Refusal('conflict', 'Esta orden ya está paga.');
  if (order.status === 'replaced' || paidOn > order.lastDay) {
    throw new Refusal(
      'conflict',
      'La orden venció o cambió su importe. Vuelva a elegir el método de pago para ver el importe de hoy.',
    );
  }
}

/** All of an order's periods are of one plan and billing. */
export function choiceOf({ id, periods: [period] }: Pick<Order, 'id' | 'periods'>): PlanChoice {
  if (!period) throw new Error(`Order ${id} has no period`);
  return { planId: period.planId, billing: period.billing };
}
