import { addDays, addMonths, earliest, latest, type Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { PLAN_IDS, type PlanId } from '../../catalogue/plans';
import { PREMIUM_CHANGE } from '../../catalogue/policy';
import {
  BILLING_MONTHS,
  premiumOf,
  pricesOn,
  type DatedPrices,
  type MonthlyPrices,
  type PriceList,
} from '../../catalogue/prices';
import { nextStepDay, stepOn } from '../../membership/timeline';
import type { Period, Term, TermSummary } from '../../membership/types';

/** Names the amounts too, so that a corrected price needs a notice of its own. */
export const priceKeyOf = ({ from, monthly }: DatedPrices) =>
  [from, ...PLAN_IDS.map((id) => monthly[id])].join('_');

/**
 * What a term pays for a period that falls due on a day, or a new buyer when there is no term.
 * A member gets a reduction at once, and a rise only from the day that their notice named.
 */
export function pricesFor(
  term: Pick<Term, 'priceNotices'> | null,
  list: PriceList,
  day: Day,
): MonthlyPrices {
  if (!term) return pricesOn(list, day);
  const priceOf = (planId: PlanId) =>
    list.reduce((price, entry) => {
      const noticedFor = term.priceNotices[priceKeyOf(entry)];
      const appliesOn = entry.monthly[planId] <= price ? entry.from : noticedFor;
      return appliesOn && appliesOn <= day ? entry.monthly[planId] : price;
    }, list[0].monthly[planId]);
  return { esencial: priceOf('esencial'), plus: priceOf('plus'), senior: priceOf('senior') };
}

export type PricedTerm = Pick<TermSummary, 'anchor' | 'monthsPaid' | 'plans' | 'priceNotices'>;

/** The premium of the period in force on a day, at the prices that the term had when it fell due. */
export function premiumInForce(term: PricedTerm, list: PriceList, day: Day): Centavos {
  const { planId, billing } = stepOn(term.plans, day).value;
  const changesOn = nextStepDay(term.plans, day);
  const dueAfter = (months: number) => addMonths(term.anchor, Math.max(months, 0));
  let months = term.monthsPaid;
  // Periods of a later plan may have another length.
  while (changesOn && months > 0 && dueAfter(months) >= changesOn) months--;
  while (months > 0 && dueAfter(months) >= day) months -= BILLING_MONTHS[billing];
  // An imported member's anchor may be still to come.
  return premiumOf(pricesFor(term, list, earliest(dueAfter(months), day)), planId, billing);
}

/** A buyer needs no notice of the price that they bought at, which an open order may have kept. */
export function noticesAtEntry(
  list: PriceList,
  first: Period | undefined,
  paidOn: Day,
): Term['priceNotices'] {
  const inForce = list.filter(({ from }) => from <= paidOn);
  const bought = inForce.findLastIndex(
    ({ monthly }) => first && premiumOf(monthly, first.planId, first.billing) === first.price,
  );
  const known = bought < 0 ? inForce : inForce.slice(0, bought + 1);
  return Object.fromEntries(known.slice(1).map((entry) => [priceKeyOf(entry), entry.from]));
}

/** When a day's prices are corrected, a notice still stands if it named as much for this plan. */
function earlierNotice(
  { priceNotices }: Term,
  entry: DatedPrices,
  planId: PlanId,
): Day | undefined {
  return Object.entries(priceNotices).find(([key]) => {
    const [from, ...amounts] = key.split('_');
    return (
      from === entry.from && Number(amounts[PLAN_IDS.indexOf(planId)]) >= entry.monthly[planId]
    );
  })?.[1];
}

/** The prices that a term has not been told of, each with its first day if told today. */
export const noticesDue = (term: TermSummary, list: PriceList, today: Day) =>
  list
    .slice(1)
    .filter((entry) => !term.priceNotices[priceKeyOf(entry)])
    .map((entry) => {
      const { planId } = term.renewsAs;
      const toldFor = earlierNotice(term, entry, planId);
      if (toldFor) return { key: priceKeyOf(entry), appliesOn: toldFor, isRise: false };
      const appliesOn = latest(entry.from, addDays(today, PREMIUM_CHANGE.noticeDays));
      return {
        key: priceKeyOf(entry),
        appliesOn,
        isRise: entry.monthly[planId] > pricesFor(term, list, appliesOn)[planId],
      };
    });

/** A term's notices without that one, and without any later price that leaned on it. */
export function noticesWithout({ priceNotices }: Term, key: string): Term['priceNotices'] {
  const dayIn = (each: string) => each.slice(0, each.indexOf('_'));
  const stands = ([other]: [string, Day]) => dayIn(other) < dayIn(key);
  return Object.fromEntries(Object.entries(priceNotices).filter(stands));
}

/** What a queued notice would announce if it left today, or null if there is no such rise to tell. */
export function riseToTell(
  term: TermSummary,
  list: PriceList,
  { key, termId }: { key: string; termId?: number },
  today: Day,
) {
  if (term.ending || (termId ?? term.id) !== term.id) return null;
  const untold = termId === undefined ? { ...term, priceNotices: noticesWithout(term, key) } : term;
  return noticesDue(untold, list, today).find((due) => due.key === key && due.isRise) ?? null;
}

/** The first charge date still to be paid that falls on or after a day. */
export function firstChargeFrom(term: TermSummary, day: Day): Day {
  let months = term.monthsPaid;
  while (addMonths(term.anchor, months) < day) months += BILLING_MONTHS[term.renewsAs.billing];
  return addMonths(term.anchor, months);
}
