// What follows from fetching an automatic debit from Mercado Pago.
import type { PriceList } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Membership, TermSummary } from '../../membership/types';
import type { DebitStatus } from '../../people/members/debit';
import type { Day } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { pricesFor } from '../prices/member-prices';
import { stopReasonAtSync } from './debit-stop';
import {
  isBeingCharged,
  isFinallyDeclined,
  lastInstalmentOf,
  latestTried,
  type Instalment,
} from './instalments';
import { isBehind } from './missed-premiums';
import type { Subscription } from './records';

/** What Mercado Pago says of a subscription now. */
export interface ProviderDebit {
  status: DebitStatus;
  amount: Centavos;
  nextDebitOn: Day | null;
  instalments: Instalment[];
}

function withProviderState(stored: Subscription, provider: ProviderDebit): Subscription {
  // A cancellation is final and nothing goes back to pending, so such an answer was overtaken.
  const isOvertaken = stored.status === 'cancelled' || provider.status === 'pending';
  const status = isOvertaken ? stored.status : provider.status;
  const lastInstalment = lastInstalmentOf(provider.instalments, status === 'authorized');
  return {
    ...stored,
    ...(lastInstalment && { lastInstalment }),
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

/** The subscription with the amount of the next premium. One that is being retried keeps its own. */
function repriced(
  subscription: Subscription,
  membership: Membership,
  prices: PriceList,
  today: Day,
): Subscription {
  const term = runningTerm(membership, today);
  if (!term || subscription.status !== 'authorized' || subscription.isRetrying) return subscription;
  const amount = pricesFor(term, prices, term.chargeDate)[subscription.planId];
  return amount === subscription.amount
    ? subscription
    : { ...subscription, amount, formerAmount: subscription.amount };
}

/**
 * The subscription to store: the provider's state, the amount that it should charge next, and any
 * reason to stop it. `membership` is null when a notice comes after its member was erased.
 */
export function syncedSubscription(
  stored: Subscription,
  provider: ProviderDebit,
  facts: { membership: Membership | null; prices: PriceList; today: Day },
): Subscription {
  const { membership, prices, today } = facts;
  const term = membership && runningTerm(membership, today);
  const fetched = withMissedDebit(
    withProviderState(stored, provider),
    stored,
    provider.instalments,
    term,
  );
  return {
    ...(membership ? repriced(fetched, membership, prices, today) : fetched),
    stopReason: stopReasonAtSync(fetched, provider.instalments, membership, today),
  };
}

/** What Mercado Pago must be asked, so that it agrees with the subscription that we stored. */
export function providerRequestFor(
  { status, stopReason, amount }: Subscription,
  amountAtProvider: Centavos,
): 'cancel' | 'change-amount' | null {
  if (stopReason && status !== 'cancelled') return 'cancel';
  return status === 'authorized' && amount !== amountAtProvider ? 'change-amount' : null;
}

/** Every run while something may happen at any moment; otherwise daily, to notice a cancellation. */
export function nextSyncOf(
  { status, nextDebitOn, isRetrying, stopReason }: Subscription,
  today: Day,
): 'next-run' | 'tomorrow' | 'never' {
  if (status === 'cancelled') return 'never';
  const isChargeDue = !!nextDebitOn && nextDebitOn <= today;
  return status === 'pending' || isRetrying || stopReason || isChargeDue ? 'next-run' : 'tomorrow';
}
