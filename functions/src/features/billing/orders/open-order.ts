import type { Quote } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { updateMember } from '../../../core/stores/member-store';
import { closeOpenOrder } from '../../../core/stores/order-store';
import type { Change } from '../../../platform/change';
import { newId } from '../../../platform/random';
import { stored } from '../../../platform/store';

/** Makes a quote the member's one open order. */
export async function openOrder(
  change: Change,
  member: Member,
  due: Quote,
  id = newId(),
): Promise<Order> {
  if (member.membership.inReview) {
    throw new Refusal(
      'conflict',
      'Tiene un pago en revisión. Espere el resultado antes de iniciar otro.',
    );
  }
  const order: Order = {
    ...stored(id),
    ...due,
    memberId: member.id,
    status: 'open',
    createdAt: change.at,
    transferCount: 0,
    checkout: null,
    cardAttempt: null,
    syncDue: null,
  };
  change.set(collections.orders, order);
  change.audit('order-placed', member.id, { orderId: order.id, total: order.total });
  await closeOpenOrder(change, member.id);
  await updateMember(change, member.id, { openOrderId: order.id });
  return order;
}
