import { addDays, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { Member } from '../../people/members/records';
import type { HoldReason, Order } from '../ledger/records';
import type { Subscription } from '../cards/records';
import { unusedDeclaration } from './purchase';
import { runningTerm } from '../../membership/standing';

export interface Receipt {
  amount: Centavos;
  paidOn: Day;
}

/** Why money cannot count toward its order, or null when it can. It is judged on the day paid. */
export function misfitOf(
  money: Receipt,
  order: Order,
  member: Member,
  today: Day,
): HoldReason | null {
  if (order.status === 'paid') return 'order-paid';
  if (order.status === 'replaced') return 'order-replaced';
  if (money.amount !== order.total) return 'wrong-amount';
  if (money.paidOn > order.lastDay) return 'order-expired';
  if (order.termId !== null) {
    return runningTerm(member.membership, money.paidOn)?.id === order.termId ? null : 'term-ended';
  }
  if (runningTerm(member.membership, today)) return 'order-replaced';
  return unusedDeclaration(member) ? null : 'no-declaration';
}

/** The same for an instalment, whose order is its subscription. */
export function misfitOfInstalment(
  money: Receipt,
  subscription: Subscription,
  member: Member,
): HoldReason | null {
  if (![subscription.amount, subscription.formerAmount].includes(money.amount))
    return 'wrong-amount';
  const term = runningTerm(member.membership, money.paidOn);
  if (subscription.termId !== null && subscription.termId !== term?.id) return 'term-ended';
  if (term)
    return term.ending && addDays(term.chargeDate, 1) >= term.ending.endsOn ? 'term-ended' : null;
  return unusedDeclaration(member) ? null : 'no-declaration';
}
