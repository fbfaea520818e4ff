import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import type { HoldReason } from '../ledger/hold-reasons';
import { buysNoCover } from './cover-after-payment';
import { unusedDeclaration } from './purchase';
import type { Order } from './records';

export interface ReceivedMoney {
  amount: Centavos;
  paidOn: Day;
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
  if (money.paidOn > order.lastDay) return 'order-expired';
  if (order.termId !== null) {
    const runs = runningTerm(member.membership, money.paidOn)?.id === order.termId;
    return runs && !buysNoCover(member, money, order.periods) ? null : 'term-ended';
  }
  if (runningTerm(member.membership, today)) return 'order-replaced';
  return unusedDeclaration(member) ? null : 'no-declaration';
}
