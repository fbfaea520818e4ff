import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { holdReasonForOrder } from '@cobijo/domain/billing/orders/order-hold-reason';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { loadMember } from '../stores/member-store';
import { reserve } from '../stores/reservations';
import { creditPayment, type Purchase } from './credit-payment';
import { holdPayment } from './hold-payment';
import type { IncomingMoney } from './incoming-money';

/** Gives the reason when the money was held, and null when it was credited. */
export async function creditOrHold(
  change: Change,
  member: Member,
  money: IncomingMoney,
  purchase: Purchase,
  knownProblem: HoldReason | null,
): Promise<HoldReason | null> {
  // Someone who came from elsewhere without a CUIL has none to reserve until they give it.
  const ownsCuil = async () => !member.cuil || reserve(change, 'cuil', member.cuil, member.id);
  const holdReason = knownProblem ?? ((await ownsCuil()) ? null : 'cuil-clash');
  if (holdReason) await holdPayment(change, member, money, holdReason);
  else await creditPayment(change, member.id, money, purchase);
  return holdReason;
}

/** Credits money to its order, or holds it when it does not fit. */
export async function payOrder(
  change: Change,
  order: Order,
  money: IncomingMoney,
): Promise<HoldReason | null> {
  const member = await loadMember(change, order.memberId);
  const holdReason = await creditOrHold(
    change,
    member,
    money,
    order,
    holdReasonForOrder(money, order, member, change.today),
  );
  if (!holdReason) change.set(collections.orders, { ...order, status: 'paid' });
  return holdReason;
}
