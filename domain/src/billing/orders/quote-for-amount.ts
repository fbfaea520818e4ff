import type { Day } from '../../shared/calendar/days';
import { PLAN_IDS, type PlanId } from '../../catalogue/plans';
import {
  BUYER_BILLINGS,
  pricesOn,
  type BuyerBilling,
  type PriceList,
} from '../../catalogue/prices';
import type { Centavos } from '../../shared/money';
import type { Member } from '../../people/members/records';
import type { ReceivedMoney } from './order-hold-reason';
import { ageProblemFor } from './purchase';
import { isSameQuote, quote, type Quote } from './quote';
import { runningTerm } from '../../membership/standing';

/** More than any arrears, which end at four premiums, and less than any year. */
const MOST_MONTHS = 6;

export const billingNear = (
  amount: Centavos,
  planId: PlanId,
  prices: PriceList,
  today: Day,
): BuyerBilling => (amount > pricesOn(prices, today)[planId] * MOST_MONTHS ? 'annual' : 'monthly');

/** The plan chosen and the plan held. An amount alone picks a plan only for someone with neither. */
function plansOf(member: Member, today: Day): PlanId[] {
  const isOpen = (planId?: PlanId): planId is PlanId =>
    !!planId && !ageProblemFor(member, planId, today);
  const held = runningTerm(member.membership, today)?.renewsAs.planId;
  const named = [member.choice?.planId, held].filter(isOpen);
  return named.length > 0 ? named : PLAN_IDS.filter(isOpen);
}

/**
 * What money that came with no order was meant to buy: the quote with that very total, or else the
 * likeliest one, whose total then differs. Null when the member can buy nothing.
 */
export function quoteForAmount(
  member: Member,
  { amount, paidOn }: ReceivedMoney,
  prices: PriceList,
  today: Day,
): Quote | null {
  const quotesOf = (planId: PlanId, billing: BuyerBilling) => {
    const [then, now] = [paidOn, today].map((day) =>
      quote(member.membership, { planId, billing }, prices, day),
    );
    // Money is judged on its own day, if anything has changed since.
    return (then && now && isSameQuote(then, now) ? [now] : [then, now]).filter((each) => !!each);
  };
  const plans = plansOf(member, today);
  const exact = plans
    .flatMap((planId) => BUYER_BILLINGS.flatMap((billing) => quotesOf(planId, billing)))
    .find(({ total }) => total === amount);
  const [likeliest] = plans.flatMap((planId) =>
    quotesOf(planId, billingNear(amount, planId, prices, today)),
  );
  return exact ?? likeliest ?? null;
}
