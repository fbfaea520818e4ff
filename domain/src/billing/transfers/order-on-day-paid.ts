import type { PriceList } from '../../catalogue/prices';
import type { Membership } from '../../membership/types';
import type { Day } from '../../shared/calendar/days';
import { isSameQuote, quote } from '../orders/quote';
import type { Order } from '../orders/records';

/**
 * The order, lasting through the day of a transfer if it was still the right amount then. Our bank
 * account does not expire as a checkout does, so nothing stops a member from transferring late.
 */
export function orderOnDayPaid(
  order: Order,
  membership: Membership,
  prices: PriceList,
  paidOn: Day,
): Order {
  const [period] = order.periods;
  if (!period || order.status !== 'open' || paidOn <= order.lastDay) return order;
  const due = quote(membership, period, prices, paidOn);
  return due && isSameQuote(order, due) ? { ...order, lastDay: paidOn } : order;
}
