import { holdReasonForInstalment } from '@cobijo/domain/billing/cards/instalment-hold-reason';
import type { Subscription } from '@cobijo/domain/billing/cards/records';
import type { HoldReason } from '@cobijo/domain/billing/ledger/hold-reasons';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import type { IncomingMoney } from '../../../core/ledger/incoming-money';
import { creditOrHold } from '../../../core/ledger/pay-order';
import type { Change } from '../../../platform/change';

/** Credits an approved instalment as one month of its plan. */
export function payInstalment(
  change: Change,
  payer: Member,
  subscription: Subscription,
  money: IncomingMoney,
): Promise<HoldReason | null> {
  const termId = runningTerm(payer.membership, money.paidOn)?.id ?? null;
  const period = {
    planId: subscription.planId,
    billing: 'monthly',
    months: 1,
    price: money.amount,
  } as const;
  const holdReason = holdReasonForInstalment(money, subscription, payer);
  return creditOrHold(change, payer, money, { termId, periods: [period] }, holdReason);
}
