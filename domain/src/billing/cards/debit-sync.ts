// What follows from fetching an automatic debit from Mercado Pago.
import type { PriceList } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Membership, TermSummary } from '../../membership/types';
import type { DebitStatus } from '../../people/members/debit';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { pricesFor } from '../prices/member-prices';
import { stopReasonAtSync, stopReasonOnResuming } from './debit-stop';
import {
  isBeingCharged,
  isFinallyDeclined,
  lastInstalmentOf,
  latestTried,
  type Instalment,
} from './instalments';
import { isBehind } from './missed-premiums';
import type { DebitRequest, Subscription } from './records';

/** What Mercado Pago says of a subscription now. */
export interface ProviderDebit {
  status: DebitStatus;
  amount: Centavos;
  nextDebitOn: Day | null;
  instalments: Instalment[];
}

interface Facts {
  membership: Membership | null;
  prices: PriceList;
  today: Day;
}

const canCharge = (status: DebitStatus) => status === 'authorized' || status === 'paused';

function withProviderState(stored: Subscription, provider: ProviderDebit): Subscription {
  // A cancellation is final and nothing goes back to pending, so such an answer was overtaken.
  const isOvertaken = stored.status === 'cancelled' || provider.status === 'pending';
  const status = isOvertaken ? stored.status : provider.status;
  const lastInstalment = lastInstalmentOf(provider.instalments, status === 'authorized');
  return {
    ...stored,
    ...(lastInstalment && { lastInstalment }),
    ...(status === 'paused' && stored.status !== 'paused' && { pauses: (stored.pauses ?? 0) + 1 }),
    status,
    nextDebitOn: status === 'authorized' ? provider.nextDebitOn : null,
    isRetrying: status === 'authorized' && provider.instalments.some(isBeingCharged),
  };
}

/** Remembers the decline that left a member behind, until they have caught up. */
function withMissedDebit(
  { missedDebitOn: known, ...fetched }: Subscription,
  stored: Subscription,
  instalments: Instalment[],
  term: TermSummary | null,
): Subscription {
  const declinedOn = latestTried(instalments.filter(isFinallyDeclined))?.debitOn;
  // One from before the last instalment that we knew of is either remembered or was made up for.
  const isNews = !!declinedOn && declinedOn >= (stored.lastInstalment?.debitOn ?? declinedOn);
  const missedDebitOn = isNews ? declinedOn : known;
  return missedDebitOn && isBehind(term, fetched.nextDebitOn)
    ? { ...fetched, missedDebitOn }
    : fetched;
}

/** What a debit should charge next. A paused one follows the price, since it may be resumed unheard. */
export function amountToDebit(
  { status, isRetrying, planId, amount }: Subscription,
  { membership, prices, today }: Facts,
): Centavos {
  const term = membership && runningTerm(membership, today);
  if (!term || !canCharge(status) || isRetrying) return amount;
  return pricesFor(term, prices, term.chargeDate)[planId];
}

function repriced(subscription: Subscription, provider: ProviderDebit, facts: Facts): Subscription {
  const amount = amountToDebit(subscription, facts);
  if (amount === subscription.amount) return subscription;
  // If the last change never reached the provider, it still charges the amount before that one.
  const isStillFormer = provider.amount === subscription.formerAmount;
  const formerAmount = isStillFormer ? provider.amount : subscription.amount;
  return { ...subscription, amount, formerAmount };
}

/**
 * The subscription to store: the provider's state, the amount that it should charge next, and any
 * reason to stop it. `membership` is null when a notice comes after its member was erased.
 */
export function syncedSubscription(
  stored: Subscription,
  provider: ProviderDebit,
  facts: Facts,
): Subscription {
  const { membership, today } = facts;
  const term = membership && runningTerm(membership, today);
  const fetched = withMissedDebit(
    withProviderState(stored, provider),
    stored,
    provider.instalments,
    term,
  );
  return {
    // An instalment that is being retried keeps its amount, even through a pause.
    ...(provider.instalments.some(isBeingCharged) ? fetched : repriced(fetched, provider, facts)),
    stopReason:
      stopReasonAtSync(fetched, provider.instalments, membership, today) ??
      stopReasonOnResuming(stored, fetched, membership),
  };
}

/** What Mercado Pago must be asked, so that it agrees with the subscription that we stored. */
export function providerRequestFor(
  { status, stopReason, amount }: Subscription,
  amountAtProvider: Centavos,
): DebitRequest | null {
  if (stopReason && status !== 'cancelled') return 'cancel';
  return canCharge(status) && amount !== amountAtProvider ? 'change-amount' : null;
}
