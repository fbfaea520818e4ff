import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { holdReasonForOrder } from '@cobijo/domain/billing/orders/order-hold-reason';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Change } from '../../platform/change';
import { reserve } from '../stores/reservations';
import { creditPayment, type IncomingMoney, type Purchase } from './credit-payment';
import { holdPayment } from './hold-payment';

/** The member, whom the caller saves, and why the money was held if it was. */
export interface Outcome {
  member: Member;
  holdReason: HoldReason | null;
}

export async function creditOrHold(
  change: Change,
  member: Member,
  money: IncomingMoney,
  purchase: Purchase,
  knownProblem: HoldReason | null,
): Promise<Outcome> {
  // Someone who came from elsewhere without a CUIL has none to reserve until they give it.
  const ownsCuil = async () => !member.cuil || reserve(change, 'cuil', member.cuil, member.id);
  const holdReason = knownProblem ?? ((await ownsCuil()) ? null : 'cuil-clash');
  if (!holdReason)
    return { member: await creditPayment(change, member, money, purchase), holdReason };
  holdPayment(change, member, money, holdReason);
  return { member, holdReason };
}

/** Credits money to its order, or holds it when it does not fit. */
export async function payOrder(
  change: Change,
  member: Member,
  order: Order,
  money: IncomingMoney,
): Promise<Outcome> {
  const outcome = await creditOrHold(
    change,
    member,
    money,
    order,
    holdReasonForOrder(money, order, member, change.today),
  );
  if (!outcome.holdReason) change.set(collections.orders, { ...order, status: 'paid' });
  return outcome;
}
