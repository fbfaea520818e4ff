import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { HoldReason } from '../ledger/hold-reasons';
import { buysNoCover } from './cover-after-payment';
import { unusedDeclaration } from './purchase';
import type { Order } from './records';
import { termTakingRenewal, type DatedMoney } from './reopening';

export interface ReceivedMoney extends DatedMoney {
  amount: Centavos;
}

/** Why money cannot count toward its order, or null when it can. It is judged on the day paid. */
export function holdReasonForOrder(
  money: ReceivedMoney,
  order: Order,
  member: Member,
  today: Day,
): HoldReason | null {
  if (order.status === 'paid') return 'order-paid';
  if (order.status === 'replaced') return 'order-replaced';
  if (money.amount !== order.total) return 'wrong-amount';
  // Money that has paid this order once is only having its day corrected.
  const hasCounted = !!money.replaces && member.ledgerIds.includes(money.replaces);
  if (money.paidOn > order.lastDay && !hasCounted) return 'order-expired';
  if (order.termId !== null) {
    const runs = termTakingRenewal(member, money)?.id === order.termId;
    return runs && !buysNoCover(member, money, order.periods) ? null : 'term-ended';
  }
  if (runningTerm(member.membership, today)) return 'order-replaced';
  return unusedDeclaration(member) ? null : 'no-declaration';
}
