import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import { addDays } from '../../shared/calendar/days';
import type { HoldReason } from '../ledger/hold-reasons';
import { buysNoCover } from '../orders/cover-after-payment';
import type { ReceivedMoney } from '../orders/order-hold-reason';
import { unusedDeclaration } from '../orders/purchase';
import { termToReopen } from '../orders/reopening';
import type { Subscription } from './records';

/** The same for an instalment, whose order is its subscription. */
export function holdReasonForInstalment(
  money: ReceivedMoney,
  subscription: Subscription,
  member: Member,
): HoldReason | null {
  if (![subscription.amount, subscription.formerAmount].includes(money.amount))
    return 'wrong-amount';
  const term = runningTerm(member.membership, money.paidOn);
  const termId = (term ?? termToReopen(member, money))?.id;
  if (subscription.termId !== null && subscription.termId !== termId) return 'term-ended';
  const { planId } = subscription;
  if (buysNoCover(member, money, [{ planId, billing: 'monthly', months: 1, price: money.amount }]))
    return 'term-ended';
  if (term)
    return term.ending && addDays(term.chargeDate, 1) >= term.ending.endsOn ? 'term-ended' : null;
  return unusedDeclaration(member) ? null : 'no-declaration';
}
