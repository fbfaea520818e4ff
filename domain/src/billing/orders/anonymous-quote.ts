import type { Day } from '../../shared/calendar/days';
import type { ReceivedMoney } from './order-hold-reason';
import { keepsItsQuote, type Quote } from './quote';

// What a caller with only an e-mail is quoted. `standing` is the member's orders that can still be
// paid, their own first. Such an order keeps its price through a rise, whichever site pays it.

/** `due` is the best quote for the amount at current prices, if the member can buy anything. */
export function quoteForAnonymousReport(
  standing: Quote[],
  { amount, paidOn }: ReceivedMoney,
  due: Quote | null,
): Quote | null {
  const payable = standing.filter(({ lastDay }) => paidOn <= lastDay);
  const candidates = due ? [...payable, due] : payable;
  return candidates.find(({ total }) => total === amount) ?? due ?? payable[0] ?? null;
}

export const quoteForAnonymousCheckout = (standing: Quote[], due: Quote, today: Day): Quote =>
  standing.find((order) => keepsItsQuote(order, due, today)) ?? due;
