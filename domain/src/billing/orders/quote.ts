import {
  BILLING_MONTHS,
  premiumOf,
  pricesOn,
  type MonthlyPrices,
  type PriceList,
  type PlanChoice,
} from '../../catalogue/prices';
import { isLeaving } from '../../membership/ending';
import { runningTerm } from '../../membership/standing';
import { isRunning } from '../../membership/states';
import { nextStepDay } from '../../membership/timeline';
import type { Membership, Period, TermSummary } from '../../membership/types';
import { addDays, addMonths, earliest, type Day } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';
import { pricesFor } from '../prices/member-prices';

export const ORDER_DAYS = 7;

interface QuotedPeriod extends Period {
  /** Its charge date. Null for a first premium, whose dates depend on the day it is paid. */
  dueOn: Day | null;
}

export interface Quote {
  /** The term that it renews, or null when paying opens a new one. */
  termId: number | null;
  periods: QuotedPeriod[];
  total: Centavos;
  /** The last day on which paying `total` is right. */
  lastDay: Day;
}

export const isSameChoice = (a: PlanChoice, b: PlanChoice) =>
  a.planId === b.planId && a.billing === b.billing;

function periodOf({ planId, billing }: PlanChoice, prices: MonthlyPrices): Period {
  const price = premiumOf(prices, planId, billing);
  return { planId, billing, months: BILLING_MONTHS[billing], price };
}

/** Overdue periods keep their plan, so a change waits until they are paid. */
export const canChangePlan = (membership: Membership, today: Day) =>
  (runningTerm(membership, today)?.chargeDate ?? today) >= today;

/** A term's unpaid premium, counting from 0, priced on its own charge date. Null past an ending. */
export function renewalAt(
  term: TermSummary,
  choice: PlanChoice,
  prices: PriceList,
  index: number,
): (Period & { dueOn: Day }) | null {
  const dueOn = addMonths(term.anchor, term.monthsPaid + index * BILLING_MONTHS[choice.billing]);
  if (term.ending && addDays(dueOn, 1) >= term.ending.endsOn) return null;
  return { ...periodOf(choice, pricesFor(term, prices, dueOn)), dueOn };
}

function quoteRenewal(term: TermSummary, wanted: PlanChoice, prices: PriceList, today: Day) {
  const choice = term.chargeDate >= today ? wanted : term.renewsAs;
  const periods: QuotedPeriod[] = [];
  let next = renewalAt(term, choice, prices, 0);
  while (next && (periods.length === 0 || next.dueOn <= today)) {
    periods.push(next);
    next = renewalAt(term, choice, prices, periods.length);
  }
  const changes = [
    next?.dueOn ?? null,
    isSameChoice(choice, term.renewsAs) ? null : addDays(term.chargeDate, 1),
    nextStepDay(term.states, today, (state) => !isRunning(state)),
  ];
  return { periods, changesOn: changes.filter((day) => day !== null) };
}

/**
 * Every premium whose charge date has arrived, or else the next one. Null when the term is already
 * paid up to its ending. It prices money that has come: to ask for money, call `quote`.
 */
export function premiumsDue(
  membership: Membership,
  choice: PlanChoice,
  prices: PriceList,
  today: Day,
): Quote | null {
  // A void term was never paid for, so even on one of its own days money is a first payment.
  const term = membership.term?.isVoid ? null : runningTerm(membership, today);
  const { periods, changesOn } = term
    ? quoteRenewal(term, choice, prices, today)
    : { periods: [{ ...periodOf(choice, pricesOn(prices, today)), dueOn: null }], changesOn: [] };
  if (periods.length === 0) return null;
  return {
    termId: term?.id ?? null,
    periods,
    total: sumOf(periods.map(({ price }) => price)),
    lastDay: earliest(addDays(today, ORDER_DAYS), ...changesOn.map((day) => addDays(day, -1))),
  };
}

/** The amount to ask for today. Null for a member who is leaving, who is asked for nothing. */
export const quote: typeof premiumsDue = (membership, choice, prices, today) =>
  isLeaving(runningTerm(membership, today)) ? null : premiumsDue(membership, choice, prices, today);

const describe = ({ termId, periods }: Quote) =>
  [termId, ...periods.flatMap((each) => [each.planId, each.billing, each.dueOn])].join();

/** Both buy the same periods, whatever their prices. */
const isSamePurchase = (a: Quote, b: Quote) => describe(a) === describe(b);

export const isSameQuote = (a: Quote, b: Quote) => isSamePurchase(a, b) && a.total === b.total;

/** An open order keeps its price through a rise, until its last day. */
export const keepsItsQuote = (open: Quote, fresh: Quote, today: Day) =>
  isSamePurchase(open, fresh) && open.total < fresh.total && today <= open.lastDay;

/** What the same purchase cost on an earlier day. A transfer reported late is judged by that. */
export function quoteOnDayPaid(
  { periods: [period] }: Quote,
  membership: Membership,
  prices: PriceList,
  paidOn: Day,
  today: Day,
): Quote | null {
  return period && paidOn < today ? quote(membership, period, prices, paidOn) : null;
}
