import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { isSameQuote, ORDER_DAYS, quote } from '@cobijo/domain/billing/orders/quote';
import type { BuyerBilling, PriceList, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { replayMembership } from '@cobijo/domain/membership/replay';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import type { CheckoutOffer } from '@cobijo/domain/previous-system/api/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { preferenceFor } from '../../features/billing/cards/start-checkout';
import { transact } from '../../platform/change';
import type { Context } from '../../platform/context';
import { createPreference, whileWaiting } from '../../platform/mercadopago/gateway';
import { newId, sha256 } from '../../platform/random';
import { read } from '../../platform/store';
import { DAY_MS, ifAlive, shortLived } from './short-lived';

// The old client's new buyer pays first and registers afterwards. Their checkout carries the id of
// an order that is only made once they have an account.

const MAX_OFFERS = 12;
/** A payment made on an offer's last day may still be claimed for as long again. */
const OFFERS_KEPT_MS = 2 * (ORDER_DAYS + 1) * DAY_MS;

export const offersPathOf = (email: string) => collections.legacyCheckouts.doc(sha256(email));

export async function offersFor(context: Context, email: string): Promise<CheckoutOffer[]> {
  return ifAlive(context, await read(context, offersPathOf(email)))?.offers ?? [];
}

/** Gives the provider's page for a first premium. Asking again for the same gives the same page. */
export async function offerCheckout(
  context: Context,
  { email, choice }: { email: string; choice: PlanChoice<BuyerBilling> },
  prices: PriceList,
  returnTo?: string,
): Promise<string> {
  const { today } = context;
  const unpaid = replayMembership(
    { terms: [], ledger: [], birthDate: today, inReview: false },
    today,
  );
  const due = quote(unpaid, choice, prices, today);
  if (!due) throw new Error('A first premium always has a quote');
  const made = (await offersFor(context, email)).find(
    (each) => isSameQuote(each.quote, due) && today <= each.quote.lastDay,
  );
  if (made) return made.url;

  const orderId = newId();
  const buyer = { id: '0', email, producer: null };
  const url = await whileWaiting(
    createPreference(context, preferenceFor(context, buyer, { ...due, id: orderId }, returnTo)),
  );
  await transact(context, async (change) => {
    const earlier = ifAlive(context, await change.get(offersPathOf(email)))?.offers ?? [];
    change.set(collections.legacyCheckouts, {
      ...shortLived(context, sha256(email), OFFERS_KEPT_MS),
      offers: [{ orderId, choice, quote: due, url }, ...earlier].slice(0, MAX_OFFERS),
    });
  });
  return url;
}

/** The offer that becomes a new member's order: one that was paid, or else the last for their plan. */
export function offerToAdopt(
  offers: CheckoutOffer[],
  member: Member,
  paidReferences: unknown[],
  today: Day,
): CheckoutOffer | undefined {
  if (member.membership.inReview || runningTerm(member.membership, today)) return undefined;
  const open = offers.filter(({ choice }) => !ageProblemFor(member, choice.planId, today));
  return (
    open.find(({ orderId }) => paidReferences.includes(orderId)) ??
    open.find(({ choice }) => choice.planId === member.choice?.planId)
  );
}
