import { keepsItsQuote, quote } from '@cobijo/domain/billing/orders/quote';
import { pricesFor } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { dataOf } from '@/lib/live/live';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useOpenOrder } from '@/shared/billing/use-open-order';
import type { Choice, PlanChoiceProps } from '../use-plan-choice';

export type PricedChoiceProps = PlanChoiceProps & { prices: PriceList };

/** What the server would ask for a choice today, and each plan's monthly price for this member. */
export function useDue(choice: Choice | null, prices: PriceList) {
  const { membership } = useMember();
  const today = useToday();
  const open = dataOf(useOpenOrder());
  const fresh = choice && quote(membership, choice, prices, today);
  const due = fresh && open && keepsItsQuote(open, fresh, today) ? open : fresh;
  const pricedOn = due?.periods[0]?.dueOn ?? today;
  return { due, monthly: pricesFor(runningTerm(membership, today), prices, pricedOn) };
}
