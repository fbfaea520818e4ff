import { isSameQuote, keepsItsQuote, quote } from '@cobijo/domain/billing/orders/quote';
import type { Order } from '@cobijo/domain/billing/orders/records';
import type { BuyerBilling, PriceList, PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { updateMember, loadCaller } from '../../../core/stores/member-store';
import { loadOpenOrder } from '../../../core/stores/order-store';
import { loadPriceList } from '../../../core/stores/price-list';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import {
  checkBuyer,
  checkKeepsDebitedPlan,
  checkNotLeaving,
  checkNotLeftToDebit,
} from './check-buyer';
import { checkCuilIsFree } from './check-cuil';
import { openOrder } from './open-order';

/** The open order for what a buyer owes today, made if need be. The caller has checked the buyer. */
async function orderDue(
  change: Change,
  member: Member,
  choice: PlanChoice<BuyerBilling>,
  prices: PriceList,
): Promise<Order> {
  await checkCuilIsFree(change.context, member);
  checkNotLeaving(member, change.today);
  checkNotLeftToDebit(member, change.today);
  checkKeepsDebitedPlan(member, choice, change.today);
  const due = quote(member.membership, choice, prices, change.today);
  if (!due) throw new Refusal('conflict', 'Su cobertura ya está paga hasta su fecha de baja.');

  const open = await loadOpenOrder(change, member);
  if (open && keepsItsQuote(open, due, change.today)) return open;
  if (open && isSameQuote(open, due)) {
    // Coming back renews its days, so that nobody sets out to pay an order about to expire.
    const renewed = { ...open, lastDay: due.lastDay };
    if (open.lastDay !== due.lastDay) change.set(collections.orders, renewed);
    return renewed;
  }
  await updateMember(change, member.id, { choice });
  return openOrder(change, member, due);
}

/** Prices the member's next payment. Asking again for the same thing gives the same order. */
export const placeOrder: Operation<'placeOrder'> = {
  access: 'customer',
  async run(context, choice) {
    await limitRate(context, 'ordersByUser', uidOf(context));
    const prices = await loadPriceList(context);
    return transact(context, async (change) => {
      const member = await loadCaller(change);
      checkBuyer(member, choice.planId, change.today);
      const order = await orderDue(change, member, choice, prices);
      if (!order.isAnonymous) return order;
      const own = { ...order, isAnonymous: false };
      change.set(collections.orders, own);
      return own;
    });
  },
};
